#include "families.hpp"

#include <array>

namespace rockfall::generate {
namespace {

// A dash marks a row or column that is drawn once.
constexpr auto all_families = std::to_array<Family>({
    {.noun = "Pillars",
     .hint = "A falling rock shatters diamonds. Start at the foot of each pillar.",
     .pattern = R"(
---nn----
-########
-##O#O###
-<.**d..>
+#._#_#.#
-#._#_#.#
-#.*w*..#
-########)",
     .least_difficulty = 2},

    {.noun = "Sidings",
     .hint = "A rock pushed from the wrong side falls just where you want to go.",
     .pattern = R"(
---???-?--nnn---
-###############
-#.............#
?#.###########.#
-#.###########.#
-<.O__O__._O_..#
-###_###_#_#####
-#######*#######
-#######>#######)",
     .most_depth = 2},

    {.noun = "Hopper",
     .hint = "Empty the hopper to both sides, for neither pit will hold it all.",
     .pattern = R"(
--+-------
-#####>###
-#####*###
?#####O###
-#####O###
-#####O###
-<..__O_.#
-####_#_##
-#########)",
     .most_depth = 1},

    {.noun = "Deadfall",
     .hint = "Wait until it is down the shaft, then send a rock after it.",
     .pattern = R"(
---nnnnnnn--
-###########
-<.O_____d.>
+####_######
-####c######
-###########)",
     .least_difficulty = 3,
     .most_depth = 2,
     .brisk = true},

    {.noun = "Well",
     .hint = "What hatches in the well will climb out, unless a rock follows it down.",
     .pattern = R"(
--+----+---
-##########
-#o####*..#
-#.#O####.#
-<..E_....#
-####_#####
-####_#####
-##########)",
     .least_difficulty = 3,
     .most_depth = 1,
     .brisk = true},

    {.noun = "Haunt",
     .hint = "A spirit keeps the wall on its left. Dig its way to a cage, then let it out.",
     .pattern = R"(
---+---+----
-###########
n#G__...w.C#
n####.w..w.#
-#.w...w...#
-#....w..w.>
-#<#########)",
     .least_difficulty = 2,
     .most_depth = 2,
     .brisk = true},

    {.noun = "Vault",
     .hint = "The key brings a rock down. See first what lies below it.",
     .pattern = R"(
--+---nn--
-#########
-###O#oS##
-###K..S.>
-###.#####
-<...#####
-#.#_#####
?#.#_#####
-#..*#####
-#########)",
     .most_depth = 2},

    {.noun = "Sump",
     .hint = "Dig somewhere for the rocks to go, or they will shut you in.",
     .pattern = R"(
------+---
-#########
n###O#####
-###O###d#
-<....d.*#
-#.#.###*#
n#.#.#####
-#.d.#####
-#########)",
     .least_difficulty = 2},

    {.noun = "Undercut",
     .hint = "Two rocks will not budge. Dig the ground from under one.",
     .pattern = R"(
---nnnnnn--
-##########
-<..OO_.*.>
-#o..#_#..#
-#.w.###w.#
?#...###o.#
-##########)",
     .most_depth = 2},

    {.noun = "Rockery",
     .hint = "Look before you push: a rock cannot be pulled back.",
     .pattern = R"(
-----n----
-#########
-<.rrrr.##
-#rrrrrr##
?#rrrrrr##
-#rrrrrr##
-##r.rr*.>
-#########)",
     .most_depth = 2,
     .haphazard = true},

    {.noun = "Scree",
     .hint = "Rocks roll off diamonds and off each other. Mind what you dig beside.",
     .pattern = R"(
----nn----
-#########
-###oOo###
-##oOdOo##
-#oO*o*Oo#
-<..dod..#
-##.....##
-#########)",
     .least_difficulty = 2,
     .most_depth = 2},

    {.noun = "Terraces",
     .hint = "Each rock that you drop is in your way on the floor below.",
     .pattern = R"(
-----nn----
-##########
-<._s_ss__#
-###hhh_h_#
-#_sss_ss_#
-#_h_hhh###
-#__sss_s*>
-##hhhhhh##
-##########)",
     .least_difficulty = 3,
     .most_depth = 2,
     .haphazard = true},
});

}  // namespace

std::span<const Family> families() {
  return all_families;
}

}  // namespace rockfall::generate

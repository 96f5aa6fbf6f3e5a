#include "families.hpp"

#include <array>

namespace rockfall::generate {
namespace {

// The dashes among the marks mean nothing, and keep the lines of a pattern at one length.
constexpr auto all_families = std::to_array<Family>({
    {.noun = "Pillars",
     .hint = "A falling rock shatters diamonds. Start at the foot of each pillar.",
     .pattern = R"(
---nnn--
-#######
-##O#o##
-<.*...#
+#.*w..#
-#.*w#.>
-#######)"},

    {.noun = "Sidings",
     .hint = "A rock pushed from the wrong side falls just where you want to go.",
     .pattern = R"(
---???-+--nnn--
-##############
-#............#
-#.##########.#
-<.O__O____O_.#
-###_###_#_####
-#######*######
-#######>######)"},

    {.noun = "Hopper",
     .hint = "Empty the hopper to both sides, for neither pit will hold it all.",
     .pattern = R"(
--+-------
-#####>###
-#####*###
n#####O###
n#####O###
-<..__O_.#
n####_#_##
-#########)",
     .least_difficulty = 2},

    {.noun = "Deadfall",
     .hint = "Set a rock over the demon's shaft before you open it.",
     .pattern = R"(
---nnnnnn---
-###########
-#...O..o..#
-<.........#
+#.####_####
-#.####_####
-#.....M.**#
-######_####
-###########)",
     .least_difficulty = 3,
     .most_depth = 2,
     .brisk = true},

    {.noun = "Causeway",
     .hint = "An egg must not drop. Fill a pit, and roll it onto that.",
     .pattern = R"(
---nn-+------
-######d**d.#
-#....##.####
-<.O.___E_..#
n#.####_#_#.#
-#.########.#
-#..........#
-############)",
     .least_difficulty = 3},

    {.noun = "Well",
     .hint = "What hatches in the well will climb out, unless a rock follows it down.",
     .pattern = R"(
---------+----
-#############
-#....####.d*#
-<.O_.E_...**#
-######_######
-######_######
-######_######
+######_######
-#############)",
     .least_difficulty = 4,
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
     .hint = "The key brings the roof down behind you. Leave nothing there.",
     .pattern = R"(
--+---nn--
-#########
-###O#oS##
-###K..SS>
+###.#####
-###.##d*#
-<......*#
-#########)"},

    {.noun = "Sump",
     .hint = "Dig somewhere for the rocks to go, or they will shut you in.",
     .pattern = R"(
------+---
-#########
n###O#####
-###O###d#
-<......*#
-#.#.###*#
n#.#.#####
-#...#####
-#########)",
     .least_difficulty = 2},

    {.noun = "Rockery",
     .hint = "Look before you push: a rock cannot be pulled back.",
     .pattern = R"(
---nn---
-#######
-<.rrrr#
-#rrrrr#
?#rrrrr#
-#rrrr*#
-##rrr.>
-#######)",
     .haphazard = true},

    {.noun = "Scree",
     .hint = "Rocks roll off diamonds and off each other. Mind what you dig beside.",
     .pattern = R"(
----nn----
-#########
-###oOo###
-##oOdOo##
-#oO*o*Oo#
-<.dOdod.#
-##.....##
-#########)",
     .least_difficulty = 2,
     .haphazard = true},

    {.noun = "Terraces",
     .hint = "Each rock that you drop is in your way on the floor below.",
     .pattern = R"(
----nn----
-#########
-<._ssss_#
-##hhhhhh#
-#sssssss#
?#hhhhhhh#
?#sssssss#
-#hhhhhhh#
-#_ssss_*>
-#########)",
     .least_difficulty = 3,
     .haphazard = true},
});

}  // namespace

std::span<const Family> families() {
  return all_families;
}

}  // namespace rockfall::generate

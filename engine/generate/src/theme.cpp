#include "theme.hpp"

namespace rockfall::generate {
namespace {

constexpr const char* vein = R"(
-----
-**..
-.**.
?..**)";

constexpr const char* geode = R"(
----
-.*.
-*O*
-.*.)";

constexpr const char* cairn = R"(
--+-
-.O.
-OOO)";

constexpr const char* stack = R"(
-++-
-O.O
?O.O
-*.*)";

constexpr const char* boulders = R"(
-++-
-O.O)";

constexpr const char* nursery = R"(
-++-
-E.E
-###)";

constexpr const char* nest = R"(
----
-.E.
-OEO)";

constexpr const char* colonnade = R"(
-++-
-#*#
?#.#)";

constexpr const char* band = R"(
-++-
-o.o
-###)";

constexpr const char* spirit_run = R"(
---+--
-#####
-#G__#
-#####)";

constexpr const char* pool = R"(
--+--
-____
?.__.)";

constexpr auto themes = std::to_array<Theme>({
    {{"Glittering", "Crystal", "Bright", "Miser's"}, Shape::lozenge, {geode, vein, stack, pool}},
    {{"Crumbling", "Rumbling", "Broken", "Mason's"}, Shape::oval, {cairn, stack, boulders, band}},
    {{"Brooding", "Warm", "Sleeping", "Dragon's"}, Shape::oval, {nursery, nest, geode, pool}},
    {{"Buried", "Royal", "Ancient", "Abbot's"}, Shape::hall, {colonnade, band, stack, boulders}},
    {{"Whispering", "Pale", "Cold", "Sexton's"},
     Shape::cross,
     {spirit_run, colonnade, pool, cairn}},
});

}  // namespace

const char* const seam = R"(
--+
-**)";

const char* const vault = R"(
--+-
-#S#
?#S#)";

const Theme& choose_theme(Dice& dice) {
  return dice.one_of(themes);
}

}  // namespace rockfall::generate

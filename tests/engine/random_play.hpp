#pragma once

#include <random>

#include "play/run.hpp"
#include "support.hpp"

namespace rockfall {

/// Seeded, and the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  int below(int count) { return static_cast<int>(engine_() % count); }
  bool one_in(int count) { return below(count) == 0; }
  Direction direction() { return directions[below(4)]; }

 private:
  std::mt19937 engine_;
};

/// With some of everything, but mild enough that a player who walks at random lasts a while.
inline Cave random_cave(Dice& dice) {
  constexpr std::string_view mix = "................______________###OOOOO****EKSCGM";
  std::vector<std::string> rows(8 + dice.below(8), std::string(8 + dice.below(12), '.'));
  for (std::size_t y = 3; y < rows.size(); ++y) {
    for (char& glyph : rows[y]) glyph = mix[dice.below(mix.size())];
  }
  rows[0].replace(0, 3, "P*X");
  return cave_of({rows.begin(), rows.end()}, 1, 20);
}

inline Bytes packed(const Run& run) {
  Bytes bytes;
  run.pack(bytes);
  return bytes;
}

}  // namespace rockfall

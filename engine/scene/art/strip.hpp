#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "palette.hpp"
#include "scene/sprite.hpp"

namespace rockfall::art {

inline constexpr std::size_t side = tile_px;

/// Never defined: reaching it stops the compiler, which then shows `why`.
void reject_drawing(const char* why);

consteval std::uint8_t ink_of(char letter) {
  for (std::size_t ink = 0; ink < palette.size(); ++ink) {
    if (palette[ink].letter == letter) return static_cast<std::uint8_t>(ink);
  }
  reject_drawing("a letter is not in the palette");
  return 0;
}

/// Reads frames drawn side by side, one space apart, at compile time.
template <std::size_t Frames>
consteval std::array<Drawing, Frames> strip(std::string_view drawing) {
  constexpr std::size_t line = Frames * (side + 1);
  drawing.remove_prefix(1);  // the newline that opens the raw string
  if (drawing.size() != line * side) reject_drawing("a frame is not 20 by 20");

  std::array<Drawing, Frames> frames{};
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t frame = 0; frame < Frames; ++frame) {
      const auto row = drawing.substr((y * line) + (frame * (side + 1)), side);
      for (std::size_t x = 0; x < side; ++x) frames[frame][(y * side) + x] = ink_of(row[x]);
    }
  }
  return frames;
}

}  // namespace rockfall::art

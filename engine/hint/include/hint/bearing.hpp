#pragma once

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

#include "cave/geometry.hpp"

namespace rockfall {

constexpr std::string_view name_of(Direction direction) {
  constexpr auto names = std::to_array<std::string_view>({"up", "right", "down", "left"});
  return names[static_cast<int>(direction)];
}

/// `3 right and 2 down`
inline std::string bearing(Point from, Point to) {
  const Point apart = to - from;
  std::string text;
  if (apart.x != 0) text = std::to_string(std::abs(apart.x)) + (apart.x > 0 ? " right" : " left");
  if (apart.x != 0 && apart.y != 0) text += " and ";
  if (apart.y != 0) text += std::to_string(std::abs(apart.y)) + (apart.y > 0 ? " down" : " up");
  return text;
}

}  // namespace rockfall

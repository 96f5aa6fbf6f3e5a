#pragma once

#include <cstdlib>
#include <string>

#include "cave/geometry.hpp"

namespace rockfall {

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

#pragma once

#include <cstdint>

#include "cave/geometry.hpp"

namespace rockfall {

/// A number that looks random but depends on the point alone. The rules' generator is not ours to
/// use.
constexpr std::uint32_t scatter(Point point) {
  auto bits = (static_cast<std::uint32_t>(point.x) * 0x9e3779b1U) +
              (static_cast<std::uint32_t>(point.y) * 0x85ebca77U) + 1;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
  return bits ^ (bits >> 15);
}

}  // namespace rockfall

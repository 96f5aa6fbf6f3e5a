#pragma once

#include <bit>

#include "cave/grid.hpp"

namespace rockfall {

/// Calls `visit` with the index of each bit that is set, lowest first.
template <class Visit>
void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

/// The bits next to those that are set.
constexpr Mask beside(Mask mask) {
  return (mask << 1) | (mask >> 1);
}

}  // namespace rockfall

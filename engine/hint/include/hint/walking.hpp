#pragma once

#include <vector>

#include "cave/board.hpp"

namespace rockfall {

inline constexpr int unreached = -1;

/// For each cell, the steps to the nearest of `goals` without pushing anything.
std::vector<int> steps_to(const Board& board, std::vector<Point> goals);

}  // namespace rockfall

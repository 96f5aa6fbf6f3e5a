#pragma once

#include <optional>

#include "cave/grid.hpp"

namespace rockfall {

/// The first step of the path that a demon's breadth-first search finds, if it finds one.
std::optional<Direction> way_to_player(const Grid& grid, Point demon, Point player);

}  // namespace rockfall

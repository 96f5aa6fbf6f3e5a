#pragma once

#include <vector>

#include "cave/cave.hpp"

namespace rockfall {

// The cells that a drawing tool covers.

/// Each cell shares a side with the next, so a line of wall holds and a tunnel can be walked.
std::vector<Point> line_between(Point from, Point to);
/// Its outline.
std::vector<Point> rectangle_between(Point from, Point to);
/// Every cell that is joined to `start` through cells that `joins` accepts.
std::vector<Point> region_around(const Cave& cave, Point start, bool (*joins)(Tile start, Tile));

}  // namespace rockfall

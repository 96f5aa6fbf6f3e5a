#include "edit/shapes.hpp"

#include <cstdlib>

namespace rockfall {

std::vector<Point> line_between(Point from, Point to) {
  const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  std::vector<Point> cells{from};
  for (Point done; done != length;) {
    // Along whichever axis is further behind.
    if (((2 * done.x) + 1) * length.y < ((2 * done.y) + 1) * length.x) {
      ++done.x;
      from.x += to.x > from.x ? 1 : -1;
    } else {
      ++done.y;
      from.y += to.y > from.y ? 1 : -1;
    }
    cells.push_back(from);
  }
  return cells;
}

std::vector<Point> rectangle_between(Point from, Point to) {
  std::vector<Point> cells;
  for (const Point corner : {Point{from.x, to.y}, Point{to.x, from.y}}) {
    for (const Point end : {from, to}) {
      for (const Point cell : line_between(corner, end)) cells.push_back(cell);
    }
  }
  return cells;
}

std::vector<Point> region_around(const Cave& cave, Point start, bool (*joins)(Tile, Tile)) {
  std::vector<Point> cells{start};
  std::vector<char> seen(cave.size.area());
  seen[cave.size.index_of(start)] = 1;
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Direction direction : directions) {
      const Point cell = cells[next] + direction;
      if (!cave.size.contains(cell) || seen[cave.size.index_of(cell)] != 0) continue;
      seen[cave.size.index_of(cell)] = 1;
      if (joins(cave.at(start), cave.at(cell))) cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace rockfall

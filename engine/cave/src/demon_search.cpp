// The rules describe a search that takes cells from a queue. A queue hands them out ring by ring,
// each ring one step further away, so we advance whole rings with a few operations for each row.
// Order within a ring matters in two ways only:
//  - Of the shortest paths, the queue finds one whose first step is earliest in direction order.
//  - If the limit falls inside the ring that reaches the player, it matters which cells come first.

#include "demon_search.hpp"

#include <bit>

#include "cave/set_bits.hpp"

namespace rockfall {
namespace {

constexpr int most_cells_searched = 420;

Mask passable(const Grid::Row& row) {
  return row.empty | row.diamonds;
}

/// The passable cells at one distance from a source, moving outwards.
class Ring {
 public:
  Ring(const Grid& grid, Point source)
      : grid_(grid),
        grid_rows_(~Mask{0} >> (max_cave_side - grid.size().height)),
        ring_rows_(bit(source.y)),
        known_rows_(ring_rows_) {
    ring_[source.y] = bit(source.x);
    unvisited_[source.y] = passable(grid.row(source.y)) & ~bit(source.x);
  }

  /// Moves one step further out, and returns how many cells are there.
  int widen() {
    const Mask rows = (ring_rows_ | beside(ring_rows_)) & grid_rows_;
    for_each_bit(rows & ~known_rows_, [&](int y) {
      ring_[y] = 0;
      unvisited_[y] = passable(grid_.row(y));
    });
    known_rows_ |= rows;

    int cells = 0;
    Mask next_rows = 0;
    Mask above = 0;  // the row just overwritten: either the one above, or an empty one
    for_each_bit(rows, [&](int y) {
      const Mask reached = (above | beside(ring_[y]) | row(y + 1)) & unvisited_[y];
      above = ring_[y];
      ring_[y] = reached;
      unvisited_[y] &= ~reached;
      next_rows |= reached != 0 ? bit(y) : 0;
      cells += std::popcount(reached);
    });
    ring_rows_ = next_rows;
    return cells;
  }

  [[nodiscard]] bool contains(Point point) const {
    return grid_.size().contains(point) && (row(point.y) & bit(point.x)) != 0;
  }

  /// Whether a neighbour of `point` is in the ring.
  [[nodiscard]] bool touches(Point point) const {
    return ((row(point.y - 1) | beside(row(point.y)) | row(point.y + 1)) & bit(point.x)) != 0;
  }

 private:
  [[nodiscard]] Mask row(int y) const {
    return y >= 0 && y < max_cave_side && (ring_rows_ & bit(y)) != 0 ? ring_[y] : 0;
  }

  const Grid& grid_;
  Mask grid_rows_;
  Mask ring_rows_;
  Mask known_rows_;  ///< Rows are filled in when first reached: most searches die in a pocket.
  std::array<Mask, max_cave_side> ring_;
  std::array<Mask, max_cave_side> unvisited_;
};

/// Counts cell by cell, for the one case in which rings cannot tell.
bool found_just_within_limit(const Grid& grid, Point demon, Point player) {
  std::array<Mask, max_cave_side> queued{};
  std::array<Point, most_cells_searched> queue{demon};
  int length = 1;
  for (int taken = 0; taken < length; ++taken) {
    if (distance(queue[taken], player) == 1) return true;
    for (const Direction direction : directions) {
      const Point next = queue[taken] + direction;
      if (length == most_cells_searched || !grid.size().contains(next)) continue;
      if ((passable(grid.row(next.y)) & ~queued[next.y] & bit(next.x)) == 0) continue;
      queued[next.y] |= bit(next.x);
      queue[length++] = next;
    }
  }
  return false;
}

bool finds_player(const Grid& grid, Point demon, Point player) {
  Ring ring(grid, demon);
  int searched = 1;
  while (!ring.touches(player)) {
    const int cells = searched < most_cells_searched ? ring.widen() : 0;
    if (cells == 0) return false;
    searched += cells;
  }
  return searched <= most_cells_searched || found_just_within_limit(grid, demon, player);
}

}  // namespace

std::optional<Direction> way_to_player(const Grid& grid, Point demon, Point player) {
  if (!finds_player(grid, demon, player)) return std::nullopt;

  // The first ring from the player to touch the demon holds the starts of all shortest paths.
  Ring ring(grid, player);
  while (!ring.touches(demon)) ring.widen();
  return *std::ranges::find_if(directions,
                               [&](Direction way) { return ring.contains(demon + way); });
}

}  // namespace rockfall

// The rules describe a search that takes cells from a queue. A queue hands them out ring by ring,
// each ring one step further away, so we advance whole rings with a few operations for each row.
// Order within a ring matters in two ways only:
//  - Of the shortest paths, the queue finds one whose first step is earliest in direction order.
//  - If the limit falls inside the ring that reaches the player, it matters which cells come first.

#include "demon_search.hpp"

#include <algorithm>
#include <bit>

#include "cave/set_bits.hpp"

namespace rockfall {
namespace {

constexpr int most_cells_searched = 420;
/// Proving that the player is shut in must cost much less than the searches that it saves.
constexpr int largest_pocket = 128;

Mask passable(const Grid::Row& row) {
  return row.empty | row.diamonds;
}

/// The passable cells at one distance from a source, moving outwards.
class Ring {
 public:
  Ring(const Grid& grid, Point source) : size_(grid.size()), top_(source.y), bottom_(source.y) {
    for (int y = 0; y < size_.height; ++y) unvisited_[y] = passable(grid.row(y));
    unvisited_[source.y] &= ~bit(source.x);
    row(source.y) = bit(source.x);
  }

  /// Moves one step further out, and returns how many cells are there.
  int widen() {
    top_ = std::max(top_ - 1, 0);
    bottom_ = std::min(bottom_ + 1, size_.height - 1);

    int cells = 0;
    Mask above = 0;
    Mask here = row(top_);
    for (int y = top_; y <= bottom_; ++y) {
      const Mask below = row(y + 1);
      const Mask reached = (above | beside(here) | below) & unvisited_[y];
      row(y) = reached;
      unvisited_[y] ^= reached;
      cells += std::popcount(reached);
      above = here;
      here = below;
    }

    while (top_ < bottom_ && row(top_) == 0) ++top_;
    while (top_ < bottom_ && row(bottom_) == 0) --bottom_;
    return cells;
  }

  [[nodiscard]] bool contains(Point point) const {
    return size_.contains(point) && (row(point.y) & bit(point.x)) != 0;
  }

  /// Whether a neighbour of `point` is in the ring.
  [[nodiscard]] bool touches(Point point) const {
    return ((row(point.y - 1) | beside(row(point.y)) | row(point.y + 1)) & bit(point.x)) != 0;
  }

 private:
  Mask& row(int y) { return ring_[y + 1]; }
  [[nodiscard]] Mask row(int y) const { return ring_[y + 1]; }

  Size size_;
  int top_;
  int bottom_;
  std::array<Mask, max_cave_side + 2> ring_{};  ///< With an empty row above and below the grid.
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

bool is_shut_in(const Grid& grid, Point player, std::span<const Board::Creature> demons) {
  Ring ring(grid, player);
  for (int pocket = 1; pocket <= largest_pocket;) {
    const auto is_next_to_ring = [&](Board::Creature demon) { return ring.touches(demon.place()); };
    if (std::ranges::any_of(demons, is_next_to_ring)) return false;
    const int cells = ring.widen();
    if (cells == 0) return true;
    pocket += cells;
  }
  return false;
}

std::optional<Direction> way_to_player(const Grid& grid, Point demon, Point player) {
  if (!finds_player(grid, demon, player)) return std::nullopt;

  // The first ring from the player to touch the demon holds the starts of all shortest paths.
  Ring ring(grid, player);
  while (!ring.touches(demon)) ring.widen();
  return *std::ranges::find_if(directions,
                               [&](Direction way) { return ring.contains(demon + way); });
}

}  // namespace rockfall

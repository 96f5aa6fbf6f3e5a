#include "router.hpp"

#include <algorithm>
#include <functional>

namespace rockfall::solve {
namespace {

/// Small enough that the dearest way across the largest cave fits beside its cell in an `int`.
constexpr int step_toll = 12;

bool can_enter(const Board& board, Tile tile) {
  using enum Tile;
  // A creature will have moved on by then. If it has not, the walker stops short.
  return tile == empty || tile == dirt || tile == diamond || tile == key || is_creature(tile) ||
         (tile == portal && board.portal_open());
}

Area near_creatures_of(const Board& board) {
  Area creatures;
  for (const auto kin : {board.demons(), board.spirits()}) {
    for (const Board::Creature& creature : kin) creatures.add(creature.place());
  }
  return creatures.grown();
}

}  // namespace

int Router::toll(const Board& board, const Area& near_creatures, Point cell) const {
  int risk = near_creatures.has(cell) ? 2 : 0;
  if (is_loose(board.at(cell + Direction::up))) risk += 1;
  // Of two ways that are as long, the one already dug disturbs less.
  const int digging = board.at(cell) == Tile::dirt ? 1 : 0;
  return step_toll + (wary_ ? digging + (risk * 3 * step_toll) : risk);
}

// Dijkstra's search. A toll depends on the cell alone, so the first way found into it is the best.
std::optional<Point> Router::find(const Board& board, const Area& targets, int skipped) {
  const Area near_creatures = near_creatures_of(board);
  Area seen;
  seen.add(board.player());
  frontier_.clear();
  frontier_.push_back(index_of(board.player()));
  effort_ += 300;
  while (!frontier_.empty()) {
    effort_ += 70;
    std::ranges::pop_heap(frontier_, std::greater{});
    const int cost = frontier_.back() / cell_count;
    const int index = frontier_.back() % cell_count;
    frontier_.pop_back();
    const Point cell{index % max_cave_side, index / max_cave_side};
    if (targets.has(cell) && skipped-- == 0) return cell;
    if (board.at(cell) == Tile::portal) continue;

    for (const Direction direction : directions) {
      const Point next = cell + direction;
      if (!can_enter(board, board.at(next)) || seen.has(next)) continue;
      seen.add(next);
      last_steps_[index_of(next)] = direction;
      frontier_.push_back(((cost + toll(board, near_creatures, next)) * cell_count) +
                          index_of(next));
      std::ranges::push_heap(frontier_, std::greater{});
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::solve

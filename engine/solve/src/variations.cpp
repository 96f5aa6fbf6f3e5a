#include "variations.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "table.hpp"

namespace rockfall::solve {
namespace {

enum class Change : std::uint8_t {
  reverse,
  swap_stretches,
  exchange,
  add,
  drop,
  nudge,
  pause,
  dare
};

/// Most changes of order are ruled out at a glance, so they are drawn more often.
constexpr auto changes = [] {
  using enum Change;
  return std::array{reverse,
                    reverse,
                    reverse,
                    swap_stretches,
                    swap_stretches,
                    swap_stretches,
                    swap_stretches,
                    exchange,
                    exchange,
                    exchange,
                    exchange,
                    exchange,
                    add,
                    drop,
                    nudge,
                    pause,
                    dare};
}();

}  // namespace

Variations::Variations(const Board& start) : size_(start.size()) {
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      using enum Tile;
      const Tile tile = start.at({x, y});
      if (tile == diamond || tile == key || tile == safe || tile == cage) prizes_.push_back({x, y});
    }
  }
}

int Variations::pick(std::size_t count) {
  return static_cast<int>(mixed(mixed(0, ++draws_), 0) % count);
}

bool Variations::vary(std::vector<Move>& moves) {
  const int one = pick(moves.size() - 1);
  const int other = pick(moves.size() - 1);
  const auto first = moves.begin() + std::min(one, other);
  const auto last = moves.begin() + std::max(one, other) + 1;
  const Change change = changes[pick(changes.size())];
  switch (change) {
    case Change::reverse: std::reverse(first, last); return one != other;
    case Change::swap_stretches: {
      const auto middle = first + pick(last - first);
      std::reverse(first, middle);
      std::reverse(middle, last);
      std::reverse(first, last);
      return middle != first;
    }
    case Change::exchange:
    case Change::add: {
      const auto prize = new_prize(moves);
      if (!prize) return false;
      if (change == Change::exchange) moves.erase(moves.begin() + one);
      moves.insert(moves.begin() + pick(moves.size()), *prize);
      return true;
    }
    case Change::drop: {
      // Without a prize the quota is seldom met, but it takes a whole try to find that out.
      const bool worth_a_try = moves[one].aim != Aim::prize || pick(8) == 0;
      moves.erase(moves.begin() + one);
      return worth_a_try;
    }
    case Change::nudge: {
      const Point cell = moves[one].cell() + directions[pick(directions.size())];
      if (moves[one].aim == Aim::prize || !size_.contains(cell)) return false;
      moves[one] = Move::to(cell, Aim::roam);
      return true;
    }
    case Change::pause:
      // After a move that is not for a prize, a creature may need time to come by.
      moves.insert(moves.begin() + one + 1,
                   {.aim = Aim::wait, .most_ticks = static_cast<std::uint8_t>(1 + pick(8))});
      return moves[one].aim != Aim::prize;
    case Change::dare: return std::exchange(moves[pick(moves.size())].wary, false);
  }
  return false;
}

std::optional<Move> Variations::new_prize(const std::vector<Move>& moves) {
  if (prizes_.empty()) return std::nullopt;
  const Point cell = prizes_[pick(prizes_.size())];
  if (std::ranges::find(moves, cell, &Move::cell) != moves.end()) return std::nullopt;
  return Move::to(cell, Aim::prize);
}

int straight_length(Point from, std::span<const Move> moves) {
  int steps = 0;
  for (const Move& move : moves) {
    if (is_standing(move.aim)) continue;
    steps += distance(from, move.cell());
    from = move.cell();
  }
  return steps;
}

}  // namespace rockfall::solve

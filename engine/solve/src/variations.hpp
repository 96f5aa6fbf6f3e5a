#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cave/board.hpp"
#include "move.hpp"

namespace rockfall::solve {

/// Makes small random changes to a series of moves, the same ones in every build.
class Variations {
 public:
  explicit Variations(const Board& start);

  /// The last move, which is to the portal, stays last. There must be another.
  /// Returns false if the change that it drew made no sense.
  bool vary(std::vector<Move>& moves);
  /// From 0 to one less than `count`.
  int pick(std::size_t count);

 private:
  [[nodiscard]] std::optional<Move> new_prize(const std::vector<Move>& moves);

  Size size_;
  std::vector<Point> prizes_;  ///< What is a prize or may become one.
  std::uint64_t draws_ = 0;
};

/// The steps that the moves would take with nothing in the way: a quick guess at their worth.
int straight_length(Point from, std::span<const Move> moves);

}  // namespace rockfall::solve

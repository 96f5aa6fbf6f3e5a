#pragma once

#include <array>
#include <optional>
#include <vector>

#include "area.hpp"
#include "effort.hpp"

namespace rockfall::solve {

/// Finds ways on foot across a board as it stands, without pushing.
class Router {
 public:
  explicit Router(Effort& effort) : effort_(effort) {}

  /// Whether to go round rocks and creatures, or only to avoid them where that costs no step.
  void set_wary(bool wary) { wary_ = wary; }

  /// The cell of `targets` that is easiest to reach, after passing over `skipped` easier ones.
  std::optional<Point> find(const Board& board, const Area& targets, int skipped = 0);
  /// The step that ends the way to a cell that was found.
  [[nodiscard]] Direction last_step(Point cell) const { return last_steps_[index_of(cell)]; }

 private:
  static constexpr int cell_count = max_cave_side * max_cave_side;
  static int index_of(Point cell) { return (cell.y * max_cave_side) + cell.x; }

  [[nodiscard]] int toll(const Board& board, const Area& near_creatures, Point cell) const;

  Effort& effort_;
  bool wary_ = true;
  std::array<Direction, cell_count> last_steps_;
  std::vector<int> frontier_;  ///< A heap of costs, each with its cell in the low bits.
};

}  // namespace rockfall::solve

#include "hint/walking.hpp"

namespace rockfall {

std::vector<int> steps_to(const Board& board, std::vector<Point> goals) {
  std::vector<int> steps(board.size().area(), unreached);
  const auto at = [&](Point cell) -> int& { return steps[board.size().index_of(cell)]; };
  for (const Point goal : goals) at(goal) = 0;
  for (std::size_t next = 0; next < goals.size(); ++next) {
    for (const Direction direction : directions) {
      const Point cell = goals[next] + direction;
      if (!is_walkable(board.at(cell)) || at(cell) != unreached) continue;
      at(cell) = at(goals[next]) + 1;
      goals.push_back(cell);
    }
  }
  return steps;
}

}  // namespace rockfall

#include "piece.hpp"

namespace rockfall::generate {

Point Piece::porch(Point door) const {
  for (const Direction direction : directions) {
    if (!sketch.size.contains(door + direction)) return door + direction;
  }
  return door;
}

void perform(std::span<const Action> steps, int delay_ms, Run& run, Events& events) {
  for (const Action& action : steps) {
    run.advance_to(std::int64_t{action.at_ms} + delay_ms, events);
    if (action.step) run.step(*action.step, events);
  }
}

}  // namespace rockfall::generate

#pragma once

#include <span>
#include <vector>

#include "families.hpp"
#include "play/run_file.hpp"
#include "sketch.hpp"

namespace rockfall::generate {

/// Demons move on every other tick, so a script holds only if it is put off by a multiple of this.
inline constexpr int beat_ms = 2 * tick_ms;

/// A small puzzle, walled in but for its doors, and a way to do it.
struct Piece {
  const Family* family = nullptr;
  Sketch sketch;
  Point entrance;
  Point exit;  ///< The entrance again, for an alcove.
  int diamonds = 0;
  /// From the entrance at time 0 to the cell outside the exit, with every diamond.
  std::vector<Action> script;

  [[nodiscard]] bool is_gate() const { return exit != entrance; }
  /// The cell just outside a door.
  [[nodiscard]] Point porch(Point door) const;
};

/// Plays `steps`, each `delay_ms` later than it says.
void perform(std::span<const Action> steps, int delay_ms, Run& run, Events& events);

}  // namespace rockfall::generate

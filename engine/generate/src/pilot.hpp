#pragma once

#include <span>

#include "plan.hpp"

namespace rockfall::generate {

/// Plays a planned cave on the real rules: it clears each chamber, and follows each piece's script.
class Pilot {
 public:
  Pilot(const Cave& cave, const Plan& plan, std::span<const Piece> pieces);

  /// Takes a step, or does a piece. Returns false once it has won or can go no further.
  bool advance();

  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const RunFile& recording() const { return recording_; }

 private:
  [[nodiscard]] bool is_safe(Point from, Direction direction) const;
  [[nodiscard]] std::optional<Direction> step_towards(Tile prize, Point door) const;
  bool follow_script();

  const Plan& plan_;
  std::span<const Piece> pieces_;
  int pieces_done_ = 0;
  int chamber_ = 1;
  Events events_ = Events::ignored();
  RunFile recording_;
  Run run_;
};

}  // namespace rockfall::generate

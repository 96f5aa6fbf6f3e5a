#pragma once

#include "play/timeline.hpp"

namespace rockfall {

/// How far back the player has wound, as real time goes by. A tap takes back the last step. A hold
/// gathers speed, and hurries through stretches in which the player stood still.
class Rewind {
 public:
  /// Goes on until it is let go, and then to the nearest earlier multiple of `grain_ms`.
  static Rewind held(const Timeline& timeline, int grain_ms);
  /// Goes by itself to moment `ms`.
  static Rewind to(const Timeline& timeline, int ms);

  /// Another press before it has stopped takes back another step.
  void hold_again(const Timeline& timeline);
  void let_go();
  void advance_one_ms(const Timeline& timeline);

  [[nodiscard]] int moment() const { return moment_; }
  [[nodiscard]] bool finished() const { return !held_ && moment_ <= goal_; }

 private:
  Rewind(int moment, int goal, int grain_ms, bool held)
      : moment_(moment), goal_(goal), grain_ms_(grain_ms), held_(held) {}

  int moment_;
  int goal_;  ///< It goes at least this far.
  int grain_ms_;
  bool held_;
  int elapsed_ms_ = 0;
};

}  // namespace rockfall

#pragma once

#include <optional>
#include <tuple>
#include <utility>

#include "app/frame_clock.hpp"
#include "app/game.hpp"

namespace rockfall {

/// What a frame changed, as bits, so that a quiet frame costs the shell one cheap call.
namespace changed {
inline constexpr int pixels = 1;
inline constexpr int layout = 2;  ///< The pixels' place in memory, their size or their scale.
inline constexpr int shift = 4;
inline constexpr int status = 8;
inline constexpr int news = 16;  ///< There is a milestone, a trouble or a fault to take.
}  // namespace changed

/// The game on a real clock. Every input carries the time at which it happened, and the game is
/// played up to that time first, so no input depends on when frames are drawn.
class Machine {
 public:
  explicit Machine(std::shared_ptr<Store> store) : game_(built_in_levels(), std::move(store)) {}

  /// The game, brought up to `time` for an input.
  Game& at(double time) {
    // While the game stands still there are no frames, and that is no stall.
    game_.advance(game_.animating() ? clock_.until_input(time) : clock_.until_frame(time));
    return game_;
  }

  /// Plays up to `time` and paints. Returns `changed` bits.
  int frame(double time);
  /// After a frame: how long the next can wait without being missed. -1 if none is needed.
  [[nodiscard]] int rest_ms() const;

  Game& game() { return game_; }

 private:
  Game game_;
  FrameClock clock_;
  std::optional<Status> shown_;
  std::tuple<const Colour*, Size, int, double> layout_;
  Point shift_;
  bool moving_ = false;
};

}  // namespace rockfall

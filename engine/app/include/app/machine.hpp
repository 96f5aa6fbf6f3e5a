#pragma once

#include <optional>
#include <vector>

#include "app/frame_clock.hpp"
#include "app/game.hpp"

namespace rockfall {

/// What a frame changed, as bits, so that a quiet frame costs the shell one cheap call.
namespace changed {
inline constexpr int pixels = 1;
inline constexpr int status = 2;
inline constexpr int news = 4;  ///< There is a milestone, a trouble or a fault to take.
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
  int frame(double time) {
    game_.advance(clock_.until_frame(time));
    int changes = game_.paint() ? changed::pixels : 0;
    if (game_.has_news()) changes |= changed::news;
    if (Status status = game_.status(); status != shown_) {
      shown_ = std::move(status);
      changes |= changed::status;
    }
    return changes;
  }

  Game& game() { return game_; }

 private:
  Game game_;
  FrameClock clock_;
  std::optional<Status> shown_;
};

}  // namespace rockfall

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
}  // namespace changed

/// The game on a real clock. Every input carries the time at which it happened, and the game is
/// played up to that time first, so no input depends on when frames are drawn.
class Machine {
 public:
  Machine() : game_(built_in_levels()) {}

  /// The game, brought up to `time` for an input.
  Game& at(double time) {
    game_.advance(clock_.until_input(time));
    return game_;
  }

  /// Plays up to `time` and paints. Returns `changed` bits.
  int frame(double time) {
    game_.advance(clock_.until_frame(time));
    const int pixels = game_.paint() ? changed::pixels : 0;
    Status status = game_.status();
    if (status == shown_) return pixels;
    shown_ = std::move(status);
    return pixels | changed::status;
  }

  Game& game() { return game_; }

 private:
  Game game_;
  FrameClock clock_;
  std::optional<Status> shown_;
};

}  // namespace rockfall

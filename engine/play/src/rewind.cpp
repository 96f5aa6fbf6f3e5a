#include "play/rewind.hpp"

#include <algorithm>

namespace rockfall {
namespace {

constexpr int faster_every_ms = 500;
constexpr int faster_for_ms = 8000;
/// A long way is covered at the speed that would finish it in this time.
constexpr int hurry_ms = 250;

}  // namespace

Rewind Rewind::held(const Timeline& timeline, int grain_ms) {
  const int now = timeline.run().now();
  const bool just_stepped = timeline.run().next_step_at() == now + step_ms;
  return {now, just_stepped ? now : timeline.step_before(now), grain_ms, true};
}

Rewind Rewind::to(const Timeline& timeline, int ms) {
  return {timeline.run().now(), ms, 1, false};
}

void Rewind::hold_again(const Timeline& timeline) {
  if (!held_) goal_ = timeline.step_before(goal_);
  held_ = true;
  elapsed_ms_ = 0;
}

void Rewind::let_go() {
  held_ = false;
  goal_ = std::min(goal_, moment_) / grain_ms_ * grain_ms_;
}

void Rewind::advance_one_ms(const Timeline& timeline) {
  elapsed_ms_ = std::min(elapsed_ms_ + 1, faster_for_ms);
  const int gear = elapsed_ms_ / faster_every_ms;
  const int next_stop = held_ ? timeline.step_before(moment_) : goal_;
  const int speed = std::max(1 + (gear * gear / 4), (moment_ - next_stop) / hurry_ms);
  moment_ = std::max(held_ ? 0 : goal_, moment_ - speed);
}

}  // namespace rockfall

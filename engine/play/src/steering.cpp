#include "play/steering.hpp"

#include <algorithm>

namespace rockfall {

void Steering::press(Direction direction, int now) {
  // Whoever turns a corner at a walk means to keep walking.
  const int repeats_from = walking(now) ? now : now + repeat_delay_ms;
  release(direction);
  holds_.push_back({direction, repeats_from});
  if (!waiting_.full()) waiting_.push_back(direction);
}

void Steering::release(Direction direction) {
  Hold* hold = std::ranges::find(holds_, direction, &Hold::direction);
  if (hold != holds_.end()) holds_.erase(hold);
}

void Steering::clear() {
  *this = {};
}

std::optional<Direction> Steering::take_press() {
  if (waiting_.empty()) return std::nullopt;
  const Direction oldest = waiting_[0];
  waiting_.erase(waiting_.begin());
  return oldest;
}

std::optional<Direction> Steering::take_step(int now) {
  if (const auto pressed = take_press()) return pressed;
  return !holds_.empty() && now >= holds_.back().repeats_from ? held() : std::nullopt;
}

std::optional<Direction> Steering::held() const {
  if (holds_.empty()) return std::nullopt;
  return holds_.back().direction;
}

bool Steering::walking(int now) const {
  return !holds_.empty() && now > holds_.back().repeats_from;
}

}  // namespace rockfall

#include "app/attempt.hpp"

namespace rockfall {

Attempt::Attempt(const Cave& cave, RunOptions options, Viewport viewport)
    : run_(cave, options), scene_(run_.board(), viewport), banner_(cave) {}

void Attempt::press(Direction direction) {
  steering_.press(direction, run_.now());
  if (run_.can_step()) step(steering_.take_press());
}

void Attempt::play_one_ms() {
  // A millisecond has its tick, then its presses and releases, and only then a held key's repeat.
  if (run_.can_step()) step(steering_.take_step(run_.now()));

  scene_.advance_one_ms(board());
  banner_.advance_one_ms(!run_.started());
  if (run_.started()) run_.advance_to(run_.now() + 1, events_);
  spread_events();
}

void Attempt::survey(int ms) {
  run_.survey(ms, events_);
  spread_events();
}

void Attempt::step(std::optional<Direction> direction) {
  if (!direction) return;
  run_.step(*direction, events_);
  spread_events();
}

void Attempt::spread_events() {
  if (events_.list().empty()) return;
  for (const Event& event : events_.list()) {
    scene_.see(event);
    effects_.hear(event);
    banner_.see(event);
  }
  events_.clear();
  lost_ = board().lost();
}

}  // namespace rockfall

#include "app/attempt.hpp"

#include <utility>

namespace rockfall {

Attempt::Attempt(const Cave& cave, const Run& run, RunFile recording, Viewport viewport)
    : run_(run),
      recording_(std::move(recording)),
      scene_(board(), viewport),
      banner_(run.started() ? Banner() : Banner(cave)),
      lost_(board().lost()) {}

void Attempt::assist(const Settings& settings) {
  slow_ = settings.speed_percent < 100;
  if (settings.turns != turns_) {
    turns_ = settings.turns;
    // A turn that was cut short, by a reload or by this change, is played out.
    const int next_tick = (run_.now() + tick_ms - 1) / tick_ms * tick_ms;
    turn_ends_at_ = turns_ ? next_tick : 0;
  }
  untimed_ = !settings.countdown;
  if (untimed_ && !run_.started()) run_.drop_countdown();
}

void Attempt::press(Direction direction) {
  steering_.press(direction, clock_);
  if (ready()) step(steering_.take_press());
}

void Attempt::release_all() {
  steering_.clear();
  wait_due_ = false;
}

void Attempt::wait() {
  wait_due_ = turns_;
}

void Attempt::play_one_ms() {
  // A millisecond has its tick, then its presses and releases, and only then a held key's repeat.
  if (ready()) step(steering_.take_step(clock_));
  if (ready() && std::exchange(wait_due_, false)) begin_turn();

  ++clock_;
  scene_.advance_one_ms(board());
  banner_.advance_one_ms(!run_.started());
  const bool world_moves = turns_ ? !ready() : run_.started();
  if (!world_moves || !board().playing()) return;
  note_help();
  run_.advance_to(run_.now() + 1, events_);
  spread_events();
}

void Attempt::survey(int ms) {
  note_help();
  // In turn-based play nothing hurries the player, so neither does the map.
  const int spent = turns_ || run_.untimed() ? 0 : ms;
  recording_.add_map_time(run_.now(), spent);
  run_.survey(spent, events_);
  spread_events();
}

RunFile Attempt::recording() const {
  RunFile file = recording_;
  file.end_ms = run_.now();
  return file;
}

void Attempt::step(std::optional<Direction> direction) {
  if (!direction) return;
  note_help();
  recording_.add_step(run_.now(), *direction);
  run_.step(*direction, events_);
  begin_turn();
  spread_events();
}

void Attempt::begin_turn() {
  if (turns_) turn_ends_at_ = run_.now() + tick_ms;
}

/// Help counts once it has been used, and not for having been switched on and off again.
void Attempt::note_help() {
  if (untimed_) run_.drop_countdown();
  recording_.assists.untimed = run_.untimed();
  recording_.assists.slow = recording_.assists.slow || slow_;
  recording_.assists.turns = recording_.assists.turns || turns_;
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

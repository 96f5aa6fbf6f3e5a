#pragma once

#include <span>
#include <vector>

#include "play/run_file.hpp"

namespace rockfall {

/// A run with its past, which can be wound to any moment, and cut there to go another way.
///
/// It keeps the inputs, and a packed copy of the run every second or so. Any other moment is played
/// anew from the copy before it, so nothing is ever undone by hand.
///
/// Moment `ms` is the run as world time reaches `ms`: after that millisecond's tick, and before its
/// inputs. Any moment past `end()` is the run with every input played.
class Timeline {
 public:
  /// Stands at moment 0. `file` must be legal.
  Timeline(const Cave& cave, RunFile file);

  [[nodiscard]] const Run& run() const { return head_.run; }
  /// The world time at which the recording stops.
  [[nodiscard]] int end() const { return end_; }
  /// When the last step before moment `ms` was made, or 0.
  [[nodiscard]] int step_before(int ms) const;
  /// It replays to this very moment.
  [[nodiscard]] RunFile recording() const;
  /// What it holds in memory.
  [[nodiscard]] std::size_t bytes() const;

  // Moving along what is recorded

  /// Forwards only.
  void play_to(int ms, Events& events);
  void seek(int ms);
  /// Like `seek`, but on a copy.
  [[nodiscard]] Run run_at(int ms) const;

  // Recording. Each of these first drops whatever lay ahead.

  void wait_until(int ms, Events& events);
  /// Only if `run().can_step()`.
  void step(Direction direction, Events& events);
  void survey(int ms, Events& events);
  /// Lays legal steps ahead, to be played.
  void script(std::span<const Action> steps);

  [[nodiscard]] Assists assists() const { return file_.assists; }
  /// Help is never taken back, not even by going back to before it.
  void note(bool Assists::* help);

 private:
  struct Playhead {
    Run run;
    std::size_t next_action = 0;
  };
  struct Keyframe {
    int at_ms;
    std::size_t next_action;
    Bytes run;
  };

  void play(Playhead& head, int ms, Events& events) const;
  void go_back_before(Playhead& head, int ms) const;
  void cut();
  void add_keyframe();
  [[nodiscard]] int next_keyframe_at() const;

  RunFile file_;
  int end_;
  Playhead head_;
  std::vector<Keyframe> keyframes_;
};

}  // namespace rockfall

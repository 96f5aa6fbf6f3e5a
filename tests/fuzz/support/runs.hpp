// What holds for any run, however it came about.

#pragma once

#include <algorithm>
#include <utility>

#include "play/replay.hpp"
#include "target.hpp"

namespace rockfall {

template <class State>
Bytes packed(const State& state) {
  Bytes bytes;
  state.pack(bytes);
  return bytes;
}

/// Moment `ms` of a legal run, played from the start with no timeline.
inline Run played_straight(const Cave& cave, RunFile file, int ms) {
  const auto later = [&](const Action& action) { return std::cmp_greater_equal(action.at_ms, ms); };
  file.actions.erase(std::ranges::find_if(file.actions, later), file.actions.end());
  file.unreadable_line.reset();
  file.end_ms = ms;
  return replay(cave, file)->run;
}

/// A recording, written and read again, must replay to `run`.
inline void check_recording(const Cave& cave, const RunFile& recording, const Run& run) {
  const auto file = parse_run(write_run(recording, cave), cave);
  require(file && !file->unreadable_line, "a recording can be read");
  const auto replayed = replay(cave, *file);
  require(replayed && !replayed->illegal, "a recording is legal");
  require(packed(replayed->run) == packed(run), "a recording replays to the same state");
}

}  // namespace rockfall

#pragma once

#include <optional>

#include "play/timeline.hpp"

namespace rockfall {

/// Plays a run file to its end a little at a time, since the longest would freeze a page.
class Playthrough {
 public:
  Playthrough(const Cave& cave, RunFile file);

  /// About a millisecond's work. Returns whether the end has been reached.
  bool advance();
  /// As much as nobody would notice, which is all of any ordinary run.
  bool finish_if_short();

  // At the end:

  /// The line that play reached and could not play, if there was one.
  [[nodiscard]] std::optional<Fault> fault() const;
  [[nodiscard]] const Run& run() const { return timeline_.run(); }
  [[nodiscard]] bool won() const { return run().board().outcome() == Outcome::won; }
  Timeline& timeline() { return timeline_; }

 private:
  std::optional<Fault> bad_line_;
  Timeline timeline_;
  int slice_ms_;
  int moment_ = 0;
};

}  // namespace rockfall

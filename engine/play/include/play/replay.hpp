#pragma once

#include <optional>

#include "play/run_file.hpp"

namespace rockfall {

struct Replay {
  Run run;                       ///< As it stood when the replay stopped.
  std::optional<Fault> illegal;  ///< The line that broke the rules of time, if one did.
};

/// Plays a run file to its end. Fails if play reaches a line that could not be read.
Result<Replay> replay(const Cave& cave, const RunFile& file);

}  // namespace rockfall

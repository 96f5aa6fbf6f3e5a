#include "play/replay.hpp"

#include <string>
#include <utility>

namespace rockfall {

Result<Replay> replay(const Cave& cave, const RunFile& file) {
  Run run(cave, {.seed = file.seed, .untimed = file.assists.untimed});
  Events events = Events::ignored();

  for (const Action& action : file.actions) {
    if (!run.board().playing()) break;
    const auto illegal = [&](const std::string& cause) {
      return Replay{run, Fault{action.line, 1, std::to_string(action.at_ms) + " ms " + cause}};
    };
    if (std::cmp_less(action.at_ms, run.now())) return illegal("is earlier than the line before");
    run.advance_to(action.at_ms, events);
    if (!action.step) {
      run.survey(action.map_ms, events);
    } else if (run.board().playing() && !run.step(*action.step, events)) {
      return illegal("is too soon: steps are at least " + std::to_string(step_ms) + " ms apart");
    }
  }
  if (run.board().playing() && file.unreadable_line) return *file.unreadable_line;
  if (file.end_ms) run.advance_to(*file.end_ms, events);
  return Replay{run, std::nullopt};
}

}  // namespace rockfall

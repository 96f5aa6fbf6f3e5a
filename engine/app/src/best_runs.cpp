#include "app/best_runs.hpp"

#include <utility>

#include "play/playthrough.hpp"

namespace rockfall {
namespace {

/// Generated caves never end, and the store does, so only the latest of them keeps its run.
std::string key_for(const Level& level) {
  const bool lasting = level.origin() == Origin::built_in || level.origin() == Origin::own;
  return "best:" + (lasting ? level.id : "generated");
}

Progress::Playable wins(const Level& wanted) {
  return [&wanted](const SavedGame& game) {
    const Level level = Level::saved_in(game).value_or(wanted);
    const auto run = parse_run(game.run, level.cave);
    if (!run) return false;
    Playthrough played(level.cave, *run);
    return !played.finish_if_short() || played.won();
  };
}

/// Less is better.
std::pair<bool, std::int64_t> rank(const RunFile& win) {
  return {win.assists.any(), win.time_taken_ms()};
}

}  // namespace

std::optional<RunFile> BestRuns::of(const Level& level) {
  const auto kept = progress_.game(key_for(level), wins(level));
  if (!kept) return std::nullopt;
  const auto run = parse_run(kept->run, level.cave);
  return run ? std::optional(*run) : std::nullopt;
}

void BestRuns::offer(const Level& level, const RunFile& win) {
  const auto best = of(level);
  if (best && rank(*best) <= rank(win)) return;
  progress_.set_game(key_for(level), level.saved(win), wins(level));
}

}  // namespace rockfall

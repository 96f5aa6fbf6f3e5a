#include "hint/adviser.hpp"

#include <algorithm>
#include <utility>

#include "guesses.hpp"

namespace rockfall {
namespace {

// In the solver's units, each about a microsecond.
constexpr int slice = 500;
constexpr int work_for_the_present = 900'000;
constexpr int work_for_a_past_moment = 120'000;

constexpr std::size_t solver_memory_bytes = std::size_t{48} << 20;

}  // namespace

bool too_late(const Run& run) {
  const Board& board = run.board();
  int to_portal = 2 * max_cave_side;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      if (board.at({x, y}) != Tile::portal) continue;
      to_portal = std::min(to_portal, distance(board.player(), {x, y}));
    }
  }
  const int steps = std::max(to_portal, board.quota() - board.collected() + 1);
  return (steps - 1) * step_ms >= run.time_left_ms();
}

Inquiry::Inquiry(const Run& from, const Route& known, int pace_ms, int work)
    : from_(from), pace_ms_(pace_ms), work_(work), guesses_(guesses_from(from, known, pace_ms)) {}

std::optional<Prospect> Inquiry::think() {
  if (rehearsal_) {
    if (rehearsal_->advance()) return std::nullopt;
    if (rehearsal_->won()) return Prospect::winnable;
    rehearsal_.reset();
  }
  if (guesses_.empty()) return search();
  rehearsal_ = std::make_unique<Rehearsal>(from_, std::move(guesses_.back()));
  guesses_.pop_back();
  return std::nullopt;
}

std::optional<Prospect> Inquiry::search() {
  if (!solver_) {
    if (too_late(from_)) return Prospect::lost;
    solver_ = std::make_unique<Solver>(
        from_, SolveOptions{.pace_ms = pace_ms_, .memory_bytes = solver_memory_bytes});
  }
  const Verdict verdict = solver_->expand(slice);
  if (verdict == Verdict::impossible) return Prospect::lost;
  if (verdict == Verdict::won) {
    guesses_.push_back(solver_->steps());
  } else if (verdict == Verdict::gave_up || solver_->work_done() >= work_) {
    if (pace_ms_ == step_ms) return Prospect::unknown;
    pace_ms_ = step_ms;
    work_ /= 3;
    solver_.reset();
  }
  return std::nullopt;
}

Adviser::Adviser(const Timeline& timeline, Route known, int pace_ms)
    : timeline_(timeline),
      route_(std::move(known)),
      pace_ms_(pace_ms),
      moment_(timeline.run().now()),
      hopeless_at_(timeline.run().started() ? moment_ + 1 : 0),
      inquiry_(std::make_unique<Inquiry>(timeline.run(), route_, pace_ms, work_for_the_present)) {}

void Adviser::think() {
  const auto answer = thinking() ? inquiry_->think() : std::nullopt;
  if (!answer) return;
  if (*answer == Prospect::winnable) {
    winnable_at_ = moment_;
    route_ = inquiry_->route();
  } else if (prospect_) {
    hopeless_at_ = moment_;
  }
  inquiry_.reset();
  if (!prospect_) prospect_ = answer;
  if (prospect_ != Prospect::winnable) look_back();
}

/// If a moment can be won, so can every earlier one. So it strides back ever further until one is
/// won, and then halves the gap. The moments tried are ticks, which suits turn-based play too.
void Adviser::look_back() {
  const int hopeless = (hopeless_at_ + tick_ms - 1) / tick_ms;
  const int present = (timeline_.run().now() / tick_ms) + 1;
  const int winnable = winnable_at_ ? *winnable_at_ / tick_ms : -1;
  if (hopeless - winnable <= 1) return;

  const int stride = 1 + (3 * (present - hopeless));
  moment_ = tick_ms * (winnable_at_ ? (winnable + hopeless) / 2 : std::max(0, hopeless - stride));
  inquiry_ =
      std::make_unique<Inquiry>(timeline_.run_at(moment_), route_, pace_ms_,
                                moment_ == 0 ? work_for_the_present : work_for_a_past_moment);
}

}  // namespace rockfall

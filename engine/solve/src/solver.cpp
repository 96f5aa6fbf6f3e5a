#include "solve/solver.hpp"

#include <algorithm>

#include "polisher.hpp"
#include "prover.hpp"
#include "search.hpp"
#include "solve/doom.hpp"

namespace rockfall {

using namespace solve;

namespace {

constexpr std::size_t working_space_bytes = std::size_t{512} << 10;
/// Centuries of work, and far from overflowing.
constexpr std::int64_t most_work = std::int64_t{1} << 52;

SolveOptions within_limits(SolveOptions options) {
  options.pace_ms = std::clamp(options.pace_ms, step_ms, 1000 * max_cave_seconds);
  options.memory_bytes -= std::min(options.memory_bytes, working_space_bytes);
  return options;
}

}  // namespace

/// Shares the work between the search, the prover and the polisher.
class Solver::Parts {
 public:
  Parts(const Run& from, SolveOptions options)
      : start_(from),
        shelf_(from, effort),
        walker_(from, options.pace_ms, effort),
        search_(walker_, shelf_, options, options.memory_bytes / 2, effort),
        prover_(from, shelf_, options.memory_bytes / 2, effort) {
    if (from.board().outcome() == Outcome::won) {
      verdict = Verdict::won;
    } else if (!from.board().playing() || doom_of(from.board()) != Doom::none) {
      verdict = Verdict::impossible;
    }
  }

  void advance() {
    effort += 10;
    if (polishing_) {
      if (!polisher.advance()) verdict = Verdict::won;
    } else if (proving_ && (!searching_ || proof_effort_ * 4 < effort - 2000 * microsecond)) {
      prove();
    } else if (searching_) {
      search();
    } else {
      verdict = Verdict::gave_up;
    }
  }

  Effort effort = 0;
  std::int64_t work_allowed = 0;
  Verdict verdict = Verdict::searching;

 private:
  void prove() {
    const Effort before = effort;
    const Prover::Result result = prover_.advance();
    proof_effort_ += effort - before;
    proving_ = result == Prover::Result::nothing_yet;
    if (result == Prover::Result::impossible) verdict = Verdict::impossible;
  }

  void search() {
    const Search::Result result = search_.advance();
    searching_ = result == Search::Result::nothing_yet;
    polishing_ = result == Search::Result::win;
    if (polishing_) polisher.begin(search_.winning_moves());
  }

  Run start_;
  Shelf shelf_;
  Walker walker_;
  Search search_;
  Prover prover_;
  Effort proof_effort_ = 0;
  bool searching_ = true;
  bool proving_ = true;
  bool polishing_ = false;

 public:
  Polisher polisher{start_, walker_, effort};
};

Solver::Solver(const Run& from, SolveOptions options)
    : parts_(std::make_unique<Parts>(from, within_limits(options))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::expand(std::int64_t work) {
  // What one call overspends comes out of the next, so slicing changes nothing.
  std::int64_t& allowed = parts_->work_allowed;
  allowed += std::clamp<std::int64_t>(work, 0, most_work - allowed);
  while (parts_->verdict == Verdict::searching && parts_->effort < allowed * microsecond) {
    parts_->advance();
  }
  return parts_->verdict;
}

std::int64_t Solver::work_done() const {
  return parts_->effort / microsecond;
}

bool Solver::has_win() const {
  return parts_->verdict == Verdict::won || !steps().empty();
}

const std::vector<Action>& Solver::steps() const {
  return parts_->polisher.best_steps();
}

}  // namespace rockfall

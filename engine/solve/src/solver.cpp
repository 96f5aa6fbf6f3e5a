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
/// Over a century of work, and far from overflowing.
constexpr std::int64_t most_work = std::int64_t{1} << 52;

/// Most caves can be won, so the prover starts late and then has one part in this many of the work.
constexpr int proof_share = 4;
constexpr Effort head_start = 2000 * microsecond;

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
      : improve_(options.improve),
        start_(from),
        shelf_(from, effort_),
        walker_(from, options.pace_ms, effort_),
        search_(walker_, shelf_, options.memory_bytes / 2, effort_),
        prover_(from, shelf_, options.memory_bytes / 2, effort_),
        polisher_(start_, walker_, options.improve, effort_) {
    if (from.board().outcome() == Outcome::won) {
      verdict_ = Verdict::won;
    } else if (!from.board().playing() || doom_of(from.board()) != Doom::none) {
      verdict_ = Verdict::impossible;
    }
  }

  Verdict expand(std::int64_t work) {
    // What one call overspends comes out of the next, so slicing changes nothing.
    work_allowed_ += std::clamp<std::int64_t>(work, 0, most_work - work_allowed_);
    while (verdict_ == Verdict::searching && effort_ < work_allowed_ * microsecond) advance();
    return verdict_;
  }

  [[nodiscard]] std::int64_t work_done() const { return effort_ / microsecond; }
  [[nodiscard]] bool has_win() const { return verdict_ == Verdict::won || !steps().empty(); }
  [[nodiscard]] const std::vector<Action>& steps() const { return polisher_.best_steps(); }

 private:
  void advance() {
    effort_ += 10;
    if (polishing_) {
      polishing_ = polisher_.advance();
    } else if (proving_ && (!searching_ || proof_effort_ * proof_share < effort_ - head_start)) {
      prove();
    } else if (searching_) {
      search();
    } else {
      verdict_ = has_win() ? Verdict::won : Verdict::gave_up;
    }
  }

  void prove() {
    const Effort before = effort_;
    const Prover::Result result = prover_.advance();
    proof_effort_ += effort_ - before;
    proving_ = result == Prover::Result::nothing_yet;
    if (result == Prover::Result::impossible) verdict_ = Verdict::impossible;
  }

  void search() {
    const Search::Result result = search_.advance();
    searching_ = result != Search::Result::exhausted;
    if (result != Search::Result::win) return;
    polisher_.begin(search_.winning_moves());
    polishing_ = true;
    proving_ = false;
    searching_ = improve_;
  }

  bool improve_;
  Verdict verdict_ = Verdict::searching;
  std::int64_t work_allowed_ = 0;
  Effort effort_ = 0;
  Effort proof_effort_ = 0;
  bool searching_ = true;
  bool proving_ = true;
  bool polishing_ = false;
  Run start_;
  Shelf shelf_;
  Walker walker_;
  Search search_;
  Prover prover_;
  Polisher polisher_;
};

Solver::Solver(const Run& from, SolveOptions options)
    : parts_(std::make_unique<Parts>(from, within_limits(options))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::expand(std::int64_t work) {
  return parts_->expand(work);
}

std::int64_t Solver::work_done() const {
  return parts_->work_done();
}

bool Solver::has_win() const {
  return parts_->has_win();
}

const std::vector<Action>& Solver::steps() const {
  return parts_->steps();
}

}  // namespace rockfall

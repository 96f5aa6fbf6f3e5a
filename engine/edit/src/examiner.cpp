#include "edit/examiner.hpp"

#include <algorithm>
#include <utility>

#include "edit/inspection.hpp"
#include "solve/doom.hpp"

namespace rockfall {
namespace {

/// In the solver's units: some ten seconds in a browser.
constexpr int most_work = 4'000'000;

std::string why_impossible(const Run& start) {
  const Doom doom = doom_of(start.board());
  if (doom != Doom::none) return std::string(in_words(doom));
  return too_late(start) ? "there is not enough time" : "every way of playing it was tried";
}

}  // namespace

void Examiner::examine(const Cave& cave) {
  cave_ = cave;
  offered_.reset();
  conclude(Finding::pending);
  ms_to_wait_ = pause_ms;
  reason_ = why_unplayable(cave);
  if (!reason_.empty()) return conclude(Finding::impossible);
  inquiry_ = std::make_unique<Inquiry>(Run(cave), known_, step_ms, most_work);
}

void Examiner::offer(std::vector<Action> steps) {
  if (steps.empty() || finding_ == Finding::impossible) return;
  offered_ = std::make_unique<Rehearsal>(Run(cave_), steps_of(std::move(steps)));
  hurry();
}

void Examiner::think() {
  if (offered_) {
    if (offered_->advance()) return;
    if (offered_->won()) {
      known_ = offered_->route();
      conclude(Finding::winnable);
    }
    return offered_.reset();
  }
  const auto prospect = inquiry_ ? inquiry_->think() : std::nullopt;
  if (prospect == Prospect::winnable) {
    known_ = inquiry_->route();
    conclude(Finding::winnable);
  } else if (prospect == Prospect::lost) {
    reason_ = "Impossible: " + why_impossible(Run(cave_)) + '.';
    conclude(Finding::impossible);
  } else if (prospect) {
    conclude(Finding::unproved);
  }
}

void Examiner::conclude(Finding finding) {
  finding_ = finding;
  inquiry_.reset();
  ms_to_wait_ = 0;
  // A plan may win before its last step.
  known_.steps.resize(known_.cells.size());
}

std::string Examiner::in_words() const {
  switch (finding_) {
    case Finding::pending: return "Checking… A win of your own is a proof too.";
    case Finding::impossible: return reason_;
    case Finding::unproved: return "Not proved. Win it yourself to prove it.";
    case Finding::winnable: break;
  }
  const auto seconds = std::max(1U, (known_.steps.back().at_ms + 999) / 1000);
  return "Winnable in " + std::to_string(seconds) + " s";
}

std::vector<Action> Examiner::proof() const {
  return finding_ == Finding::winnable ? known_.steps : std::vector<Action>();
}

}  // namespace rockfall

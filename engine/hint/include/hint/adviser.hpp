#pragma once

#include <memory>
#include <optional>

#include "hint/route.hpp"
#include "play/timeline.hpp"
#include "solve/solver.hpp"

namespace rockfall {

/// What is known of a position.
enum class Prospect : std::uint8_t { winnable, lost, unknown };

/// Whether the countdown is too short even for the steps that a win must at least take.
bool too_late(const Run& run);

/// Looks for a win from one position, a little at a time.
class Inquiry {
 public:
  /// What is left of `known` is tried first, so that hints keep to one plan. The solver then gets
  /// `work` for steps `pace_ms` apart, and a part of it for steps as fast as they may be.
  Inquiry(const Run& from, const Route& known, int pace_ms, int work);

  /// Nothing, until it has an answer.
  std::optional<Prospect> think();
  /// Once the answer is `winnable`.
  [[nodiscard]] const Route& route() const { return rehearsal_->route(); }

 private:
  std::optional<Prospect> search();

  Run from_;
  int pace_ms_;
  int work_;
  std::vector<std::vector<Action>> guesses_;  ///< The last is tried first.
  std::unique_ptr<Rehearsal> rehearsal_;
  std::unique_ptr<Solver> solver_;
};

/// Answers a request for a hint: a way to win from here, or else the latest moment that has one.
class Adviser {
 public:
  /// `timeline` must stay as it is for as long as this thinks.
  Adviser(const Timeline& timeline, Route known, int pace_ms);

  /// About a millisecond's work.
  void think();
  [[nodiscard]] bool thinking() const { return inquiry_ != nullptr; }

  /// Of the present position. It is known before the look back is over.
  [[nodiscard]] std::optional<Prospect> prospect() const { return prospect_; }
  /// The latest moment from which a win is known, if there is one.
  [[nodiscard]] std::optional<int> winnable_at() const { return winnable_at_; }
  /// The win from that moment.
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  void look_back();

  const Timeline& timeline_;
  Route route_;
  int pace_ms_;
  int moment_;       ///< The one that the inquiry is about.
  int hopeless_at_;  ///< The earliest for which no win was found.
  std::optional<Prospect> prospect_;
  std::optional<int> winnable_at_;
  std::unique_ptr<Inquiry> inquiry_;
};

}  // namespace rockfall

#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "hint/adviser.hpp"

namespace rockfall {

enum class Finding : std::uint8_t { pending, winnable, impossible, unproved };

/// Finds out whether a cave that is being drawn can be won, in the pauses of the drawing.
class Examiner {
 public:
  static constexpr int pause_ms = 400;

  /// Starts over, after a pause. The last win is tried before the solver is.
  void examine(const Cave& cave);
  /// Steps that may win the cave, such as its author's own. They are believed only if they do.
  void offer(std::vector<Action> steps);

  /// Ends the pause.
  void hurry() { ms_to_wait_ = 0; }
  [[nodiscard]] bool waiting() const { return ms_to_wait_ > 0; }
  void advance_one_ms() { ms_to_wait_ -= waiting() ? 1 : 0; }
  [[nodiscard]] bool thinking() const { return !waiting() && (offered_ || inquiry_); }
  /// About a millisecond's work.
  void think();

  [[nodiscard]] Finding finding() const { return finding_; }
  [[nodiscard]] std::string in_words() const;
  /// Empty unless the cave is winnable.
  [[nodiscard]] std::vector<Action> proof() const;

 private:
  void conclude(Finding finding);

  Cave cave_;
  Finding finding_ = Finding::pending;
  std::string reason_;
  Route known_;
  std::unique_ptr<Rehearsal> offered_;
  std::unique_ptr<Inquiry> inquiry_;
  int ms_to_wait_ = 0;
};

}  // namespace rockfall

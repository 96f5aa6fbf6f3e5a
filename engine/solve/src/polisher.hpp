#pragma once

#include <vector>

#include "walker.hpp"

namespace rockfall::solve {

/// Turns winning moves into steps, and then tries variations on them for a shorter win.
class Polisher {
 public:
  Polisher(const Run& start, Walker& walker, Effort& effort)
      : start_(start), walker_(walker), effort_(effort) {}

  void begin(std::vector<Move> moves);
  /// Does a small piece of work. Returns false when every move has proved to be needed.
  bool advance();

  /// Empty until the first moves have been played through.
  [[nodiscard]] const std::vector<Action>& best_steps() const { return best_steps_; }

 private:
  void try_out();

  const Run& start_;
  Walker& walker_;
  Effort& effort_;
  std::vector<Move> moves_;
  std::vector<Move> variation_;
  std::size_t played_ = 0;
  std::size_t dropped_ = 0;
  std::vector<Action> best_steps_;
};

}  // namespace rockfall::solve

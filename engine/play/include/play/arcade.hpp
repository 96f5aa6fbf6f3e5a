#pragma once

#include "play/run.hpp"

namespace rockfall {

/// The classic game's score and lives across caves.
///
/// It holds only what finished attempts have banked, and adds the present attempt when asked.
/// So a restart takes back that attempt's points and lives simply by dropping the run.
class Arcade {
 public:
  explicit Arcade(int cave_count) : cave_count_(cave_count) {}

  /// Which cave is being played, counted from 0.
  [[nodiscard]] int cave() const { return cave_; }
  [[nodiscard]] int score(const Run& attempt) const { return banked_ + attempt.score(); }
  [[nodiscard]] int lives_earned(const Run& attempt) const;
  /// A death counts from the moment that it happens.
  [[nodiscard]] int lives(const Run& attempt) const;

  [[nodiscard]] bool over(const Run& attempt) const { return lives(attempt) == 0; }
  [[nodiscard]] bool won(const Run& attempt) const;

  /// Banks an attempt that ended in a win or a death. A win moves on to the next cave.
  void finish(const Run& attempt);

 private:
  int cave_count_;
  int cave_ = 0;
  int banked_ = 0;
  int deaths_ = 0;
};

}  // namespace rockfall

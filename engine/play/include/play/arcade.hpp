#pragma once

#include "play/run.hpp"

namespace rockfall {

/// The classic game's score and lives across caves.
///
/// It holds only what finished attempts have banked, and adds the present attempt when asked.
/// So a restart takes back that attempt's points and lives simply by dropping the run.
class Arcade {
 public:
  /// What finished attempts have left behind.
  struct Standing {
    int cave = 0;  ///< Counted from 0.
    int score = 0;
    int deaths = 0;
    bool assisted = false;

    friend bool operator==(Standing, Standing) = default;
  };

  explicit Arcade(int cave_count) : cave_count_(cave_count) {}
  Arcade(int cave_count, Standing standing) : cave_count_(cave_count), banked_(standing) {}

  [[nodiscard]] Standing standing() const { return banked_; }
  [[nodiscard]] int cave() const { return banked_.cave; }
  [[nodiscard]] int score(const Run& attempt) const { return banked_.score + attempt.score(); }
  [[nodiscard]] int lives_earned(const Run& attempt) const;
  /// A death counts from the moment that it happens.
  [[nodiscard]] int lives(const Run& attempt) const;

  [[nodiscard]] bool over(const Run& attempt) const { return lives(attempt) <= 0; }
  [[nodiscard]] bool won(const Run& attempt) const;

  /// Banks an attempt that ended in a win or a death. A win moves on to the next cave.
  void finish(const Run& attempt, bool assisted = false);

 private:
  int cave_count_;
  Standing banked_;
};

}  // namespace rockfall

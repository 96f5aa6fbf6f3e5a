#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/run_file.hpp"

namespace rockfall {

/// Each step of a plan can make a guess as long as the plan, and a link may bring any plan at all.
inline constexpr std::size_t longest_plan = 2000;

/// Without its time on the map.
std::vector<Action> steps_of(std::vector<Action> actions);

/// Whether a rock or an egg would fall after a player who took that step.
bool is_chased(const Board& board, Point from, Direction direction);

/// One thing to do, as a person would think of it: walk somewhere and do something there.
struct Leg {
  enum class Aim : std::uint8_t { go, dig, diamond, key, push, portal };

  Aim aim = Aim::go;
  Tile tile = Tile::empty;     ///< What is pushed.
  std::size_t first_step = 0;  ///< Among the route's.
  Point start;
  Point goal;
  int wait_ms = 0;  ///< Before setting off.
  std::vector<Direction> way;
  bool chased = false;  ///< By something that falls, so that to stop is to die.

  /// `Take the diamond, 3 right and 2 down.` The bearing is from its start.
  [[nodiscard]] std::string in_words() const;
};

/// A way to win from some position.
struct Route {
  std::vector<Action> steps;
  std::vector<Point> cells;  ///< Where the player is before each step.
  std::vector<Leg> legs;
};

/// Plays steps from a position, a little at a time, to learn whether they win and by what legs.
class Rehearsal {
 public:
  Rehearsal(const Run& from, std::vector<Action> steps);

  /// Plays one step or one tick. Returns false once there is no more to play.
  bool advance();
  [[nodiscard]] bool won() const { return run_.board().outcome() == Outcome::won; }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  void note_step(const Event& move);

  Run run_;
  Route route_;
  Events events_;
  int standing_since_;
};

}  // namespace rockfall

#pragma once

#include "app/game.hpp"
#include "cave/trace.hpp"
#include "support.hpp"

namespace rockfall {

/// A game on the title screen whose levels are called `1`, `2` and so on.
inline Game game_of(const std::vector<Cave>& caves) {
  std::vector<Level> levels;
  levels.reserve(caves.size());
  for (const Cave& cave : caves) levels.push_back({std::to_string(levels.size() + 1), cave});
  return Game(levels);
}

inline Game arcade_of(const std::vector<Cave>& caves) {
  Game game = game_of(caves);
  game.command(Command::confirm);
  return game;
}

inline Game single(const Cave& cave) {
  Game game = game_of({cave});
  game.open_level("1");
  return game;
}

/// Taps each of `U`, `D`, `L`, `R`, as fast as steps are allowed. No time passes after the last.
inline void tap(Game& game, std::string_view letters) {
  for (const char letter : letters) {
    while (game.screen() == Screen::playing && !game.run().can_step()) game.advance(1);
    const Direction direction = direction_of(letter).value_or(Direction::up);
    game.press(direction);
    game.release(direction);
  }
}

}  // namespace rockfall

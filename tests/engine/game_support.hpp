#pragma once

#include <map>

#include "app/game.hpp"
#include "cave/trace.hpp"
#include "support.hpp"

namespace rockfall {

struct MemoryStore : Store {
  std::map<std::string, std::string> texts;
  bool blocked = false;
  bool full = false;

  bool available() override { return !blocked; }
  std::optional<std::string> read(const std::string& key) override {
    return !blocked && texts.contains(key) ? std::optional(texts[key]) : std::nullopt;
  }
  bool write(const std::string& key, const std::string& text) override {
    if (blocked || full) return false;
    texts[key] = text;
    return true;
  }
  void erase(const std::string& key) override { texts.erase(key); }
};

inline std::shared_ptr<MemoryStore> new_store() {
  return std::make_shared<MemoryStore>();
}

/// Levels called `1`, `2` and so on.
inline std::vector<Level> levels_of(const std::vector<Cave>& caves) {
  std::vector<Level> levels;
  levels.reserve(caves.size());
  for (const Cave& cave : caves) {
    const int number = static_cast<int>(levels.size()) + 1;
    levels.push_back({std::to_string(number), cave, number});
  }
  return levels;
}

/// A game as a page opens it: on the title, or in the level `id`.
struct Visit : Game {
  explicit Visit(const std::vector<Cave>& caves, std::string_view id = "",
                 std::shared_ptr<Store> store = new_store())
      : Game(levels_of(caves), std::move(store)) {
    arrive(id);
  }
};

struct ArcadeGame : Visit {
  explicit ArcadeGame(const std::vector<Cave>& caves) : Visit(caves) { command(Command::confirm); }
};

struct SingleCave : Visit {
  explicit SingleCave(const Cave& cave) : Visit({cave}, "1") {}
};

/// Right twice wins, and down dies.
inline Cave easy(int seconds = 60) {
  return cave_of({"P*X", "M##"}, 1, seconds);
}

/// Taps each of `U`, `D`, `L`, `R`, as fast as steps are allowed. No time passes after the last.
inline void tap(Game& game, std::string_view letters) {
  for (const char letter : letters) {
    for (int ms = 0; ms < step_ms && game.screen() == Screen::playing && !game.run().can_step();
         ++ms) {
      game.advance(1);
    }
    const Direction direction = direction_of(letter).value_or(Direction::up);
    game.press(direction);
    game.release(direction);
  }
}

inline void think(Game& game) {
  while (game.thinking()) game.think();
}

/// Holds rewind down, lets go, and waits for it to stop.
inline void rewind_for(Game& game, int ms) {
  game.command(Command::hold_rewind);
  game.advance(ms);
  game.command(Command::release_rewind);
  game.advance(5000);
}

}  // namespace rockfall

#pragma once

#include <cstdint>
#include <utility>

#include "app/keeper.hpp"
#include "play/playthrough.hpp"

namespace rockfall {

/// A run on its way to the screen. It must be played through before it can be shown.
struct Opening {
  enum class Purpose : std::uint8_t {
    resume,
    follow,  ///< Another tab has played on in the game that is paused here.
    watch,
  };

  Opening(Purpose why, Resumed game)
      : purpose(why),
        level(std::move(game.level)),
        arcade(game.arcade),
        playthrough(level.cave, std::move(game.recording)) {}

  Purpose purpose;
  Level level;
  std::optional<Arcade::Standing> arcade;
  Playthrough playthrough;
};

}  // namespace rockfall

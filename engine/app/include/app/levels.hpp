#pragma once

#include <string>
#include <vector>

#include "save/saved_game.hpp"

namespace rockfall {

struct Level {
  std::string id;  ///< For one that is built in, its file's name without number or ending.
  Cave cave;
  int number = 0;  ///< Its place among those built in, from 1; otherwise 0.

  /// An author's own cave. Its id changes with anything that changes its play.
  static Level own(Cave cave);

  /// What to save for a run in it: the cave too, unless that is built in.
  [[nodiscard]] SavedGame saved(const RunFile& run,
                                std::optional<Arcade::Standing> arcade = std::nullopt) const;
};

/// The caves under levels/, in order.
std::vector<Level> built_in_levels();

}  // namespace rockfall

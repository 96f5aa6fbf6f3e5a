#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "play/arcade.hpp"
#include "play/run_file.hpp"

namespace rockfall {

/// A game in mid-cave. The cave's state is not stored: replaying the run brings it back exactly.
struct SavedGame {
  std::string cave_id;
  std::optional<Arcade::Standing> arcade;
  std::string run;       ///< The text of a run file.
  std::string cave;      ///< The text of a cave file, unless the cave is built in.
  std::string solution;  ///< With that, a run file that wins it, if one is known.

  static Result<SavedGame> parse(std::string_view utf8);
  [[nodiscard]] std::string text() const;
};

}  // namespace rockfall

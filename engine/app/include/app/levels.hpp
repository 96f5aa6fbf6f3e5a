#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/saved_game.hpp"

namespace rockfall {

enum class Origin : std::uint8_t { built_in, own, daily, expedition, generated };

struct Level {
  std::string id;  ///< For one that is built in, its file's name without number or ending.
  Cave cave;
  int number = 0;                ///< Its place among those built in, from 1; otherwise 0.
  std::vector<Action> solution;  ///< Steps that win, if any are known. Hints start from them.

  /// An author's own cave. Its id changes with anything that changes its play.
  static Level own(Cave cave);

  /// The level that a saved game has with it, if it has one.
  static std::optional<Level> saved_in(const SavedGame& game);

  [[nodiscard]] Origin origin() const;

  /// What to save for a run in it: the cave too, unless that is built in.
  [[nodiscard]] SavedGame saved(const RunFile& run,
                                std::optional<Arcade::Standing> arcade = std::nullopt) const;
};

/// An expedition's name begins with this. Its caves' ids are its name, `@` and a place.
inline constexpr std::string_view expedition_prefix = "expedition";

constexpr bool names_expedition(std::string_view slot) {
  return slot.starts_with(expedition_prefix) && slot.find('@') == std::string_view::npos;
}

/// The caves under levels/, in order.
std::vector<Level> built_in_levels();

}  // namespace rockfall

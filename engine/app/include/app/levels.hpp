#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/saved_game.hpp"

namespace rockfall {

enum class Origin : std::uint8_t { built_in, own, daily, expedition, generated, draft };

struct Level {
  std::string id;  ///< For one that is built in, its file's name without number or ending.
  Cave cave;
  int number = 0;                ///< Its file's, if it is built in: the set, then the place in it.
  std::vector<Action> solution;  ///< Steps that should win, if any do. Hints start from them.

  /// An author's own cave. Its id changes with anything that changes its play.
  static Level own(Cave cave);

  /// The level that a saved game has with it, if it has one.
  static std::optional<Level> saved_in(const SavedGame& game);

  [[nodiscard]] Origin origin() const;
  /// What the status line has room to call it: "3", "2-4", "Daily 12-21".
  [[nodiscard]] std::string label() const;
  /// Of the campaign, from 1; otherwise 0.
  [[nodiscard]] int set() const { return number / 10; }

  /// What to save for a run in it: the cave too, unless that is built in.
  [[nodiscard]] SavedGame saved(const RunFile& run,
                                std::optional<Arcade::Standing> arcade = std::nullopt) const;
};

/// The id of the editor's cave while it is tried out. Nothing of that play is saved.
inline constexpr std::string_view draft_id = "draft";
/// A bookmark for the editor, which is no game.
inline constexpr std::string_view editor_slot = "editor";

/// The id of a cave that was generated on request begins with this.
inline constexpr std::string_view loose_prefix = "made-";
/// The id of a daily cave is this and its date.
inline constexpr std::string_view daily_prefix = "daily-";
/// An expedition's name begins with this. Its caves' ids are its name, `@` and a place.
inline constexpr std::string_view expedition_prefix = "expedition";

constexpr bool names_expedition(std::string_view slot) {
  return slot.starts_with(expedition_prefix) && slot.find('@') == std::string_view::npos;
}

/// The caves under levels/, in order.
std::vector<Level> built_in_levels();

}  // namespace rockfall

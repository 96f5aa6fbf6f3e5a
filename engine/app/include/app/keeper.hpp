#pragma once

#include <optional>
#include <string>

#include "app/catalogue.hpp"
#include "save/progress.hpp"

namespace rockfall {

/// An unfinished game, ready to go on.
struct Resumed {
  Level level;
  std::optional<Arcade::Standing> arcade;
  RunFile recording;
};

/// Keeps unfinished games: one for Arcade and one for each cave, each in the slot of that name.
class Keeper {
 public:
  static constexpr std::string_view arcade_slot = "arcade";

  /// Both must outlive it.
  Keeper(Progress& progress, const Catalogue& catalogue)
      : progress_(progress), catalogue_(catalogue) {}

  /// `entry` is the cave that the page asks for, if any. A reload goes back to what was being
  /// played from the same entry, whose slot this returns.
  std::string enter_by(std::string_view entry);
  /// The player has left the game, for the title or for the editor's slot. A reload should leave
  /// them there.
  void leave_for(std::string_view slot);
  /// The slot that Continue opens, or an empty name.
  std::string latest();

  std::optional<Resumed> load(const std::string& slot);
  /// This tab is now playing in `slot`, and knows what is in it.
  void adopt(const std::string& slot);
  /// Whether another tab has played on in the slot since this one adopted or saved it.
  bool superseded(const std::string& slot);
  /// Nothing, for `game`, says that the slot's game is finished.
  void save(const std::string& slot, const std::optional<SavedGame>& game);
  /// Makes `slot` the one that Continue and a reload open.
  void bookmark(const std::string& slot);

 private:
  std::string stored(const std::string& slot);
  [[nodiscard]] std::optional<Resumed> parsed(const SavedGame& game) const;
  [[nodiscard]] std::optional<Level> level_of(const SavedGame& game) const;
  [[nodiscard]] bool can_go_on(const SavedGame& game) const;
  [[nodiscard]] Progress::Playable playable() const;

  Progress& progress_;
  const Catalogue& catalogue_;
  std::string entry_bookmark_ = "resume";
  /// What this tab last loaded or saved. Saving it again could only undo another tab's play.
  std::string unchanged_;
};

}  // namespace rockfall

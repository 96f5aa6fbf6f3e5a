#include "app/keeper.hpp"

#include "play/playthrough.hpp"

namespace rockfall {

std::string Keeper::enter_by(std::string_view entry) {
  entry_bookmark_ = entry.empty() ? "resume" : "resume-" + std::string(entry);
  return progress_.bookmark(entry_bookmark_);
}

void Keeper::leave_for(std::string_view slot) {
  progress_.set_bookmark(entry_bookmark_, std::string(slot));
  unchanged_.clear();
}

std::string Keeper::latest() {
  for (const std::string& slot : {progress_.bookmark("latest"), std::string(arcade_slot)}) {
    if (names_expedition(slot)) return slot;
    const auto saved = load(slot);
    if (saved && (saved->arcade || saved->recording.started())) return slot;
  }
  return "";
}

std::optional<Resumed> Keeper::load(const std::string& slot) {
  const auto game = slot.empty() ? std::nullopt : progress_.game(slot, playable());
  return game ? parsed(*game) : std::nullopt;
}

std::string Keeper::stored(const std::string& slot) {
  const auto game = progress_.game(slot, playable());
  return slot + (game ? game->text() : "");
}

void Keeper::adopt(const std::string& slot) {
  unchanged_ = stored(slot);
}

bool Keeper::superseded(const std::string& slot) {
  return stored(slot) != unchanged_;
}

void Keeper::save(const std::string& slot, const std::optional<SavedGame>& game) {
  std::string state = slot + (game ? game->text() : "");
  if (state == unchanged_) return;
  unchanged_ = std::move(state);
  progress_.set_game(slot, game, playable());
  if (game) {
    bookmark(slot);
  } else {
    progress_.set_bookmark(entry_bookmark_, "");
  }
}

void Keeper::bookmark(const std::string& slot) {
  const std::string left = progress_.bookmark("latest");
  progress_.set_bookmark(entry_bookmark_, slot);
  progress_.set_bookmark("latest", slot);
  // Only a bookmark leads back to such a cave, so its game would fill the store to no purpose.
  if (left != slot && left.starts_with(loose_prefix) && !progress_.bookmarked(left)) {
    progress_.set_game(left, std::nullopt, playable());
  }
}

std::optional<Level> Keeper::level_of(const SavedGame& game) const {
  if (!game.cave.empty()) return Level::saved_in(game);
  const Level* level = catalogue_.find(game.cave_id);
  return level != nullptr ? std::optional(*level) : std::nullopt;
}

std::optional<Resumed> Keeper::parsed(const SavedGame& game) const {
  const auto level = level_of(game);
  if (!level) return std::nullopt;
  const auto recording = parse_run(game.run, level->cave);
  if (!recording || recording->unreadable_line) return std::nullopt;
  return Resumed{*level, game.arcade, *recording};
}

bool Keeper::can_go_on(const SavedGame& game) const {
  const auto saved = parsed(game);
  if (!saved) return false;
  // A run that is too long to play through here is believed until it is opened.
  Playthrough played(saved->level.cave, saved->recording);
  if (played.finish_if_short() && (played.fault() || !played.run().board().playing())) return false;
  if (!game.arcade) return true;
  const Arcade arcade(static_cast<int>(catalogue_.classic().size()), *game.arcade);
  return saved->level.set() == 0 && arcade.cave() + 1 == saved->level.number &&
         !arcade.over(played.run());
}

Progress::Playable Keeper::playable() const {
  return [this](const SavedGame& game) { return can_go_on(game); };
}

}  // namespace rockfall

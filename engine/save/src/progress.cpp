#include "save/progress.hpp"

#include <utility>

namespace rockfall {
namespace {

bool readable_as_records(std::string_view text) {
  return static_cast<bool>(Records::parse(text));
}

Archive::Readable readable_as_fields(const std::string& kind) {
  return [kind](std::string_view text) { return static_cast<bool>(Fields::parse(text, kind)); };
}

Archive::Readable readable_as_game(const Progress::Playable& playable) {
  return [&playable](std::string_view text) {
    const auto game = SavedGame::parse(text);
    return game && playable(*game);
  };
}

}  // namespace

Progress::Progress(std::shared_ptr<Store> store) : archive_(std::move(store)) {
  refresh();
}

void Progress::refresh() {
  add({});
  Fields stored = fields("settings", "settings");
  if (stored != settings_) ++revision_;
  settings_ = std::move(stored);
}

void Progress::add(const Records& news) {
  const auto text = archive_.load("progress", readable_as_records);
  const Records stored = text ? *Records::parse(*text) : Records();
  Records all = stored;
  all.merge(records_);
  all.merge(news);
  if (all != stored) archive_.save("progress", all.text(), readable_as_records);
  if (all != records_) ++revision_;
  records_ = std::move(all);
}

void Progress::set_setting(const std::string& name, const std::string& value) {
  settings_ = set_field("settings", name, value);
  ++revision_;
}

std::string Progress::bookmark(const std::string& name) {
  return fields("bookmarks", "bookmarks").get(name);
}

void Progress::set_bookmark(const std::string& name, const std::string& slot) {
  set_field("bookmarks", name, slot);
}

bool Progress::bookmarked(const std::string& slot) {
  return fields("bookmarks", "bookmarks").has_value(slot);
}

std::optional<SavedGame> Progress::game(const std::string& slot, const Playable& playable) {
  const auto text = archive_.load("game:" + slot, readable_as_game(playable));
  if (!text) return std::nullopt;
  return *SavedGame::parse(*text);
}

void Progress::set_game(const std::string& slot, const std::optional<SavedGame>& game,
                        const Playable& playable) {
  const auto text = game ? std::optional(game->text()) : std::nullopt;
  archive_.save("game:" + slot, text, readable_as_game(playable));
}

Fields Progress::fields(const std::string& kind, const std::string& name) {
  const auto text = archive_.load(name, readable_as_fields(kind));
  return text ? *Fields::parse(*text, kind) : Fields();
}

void Progress::set_fields(const std::string& kind, const std::string& name, const Fields& fields) {
  archive_.save(name, fields.text(kind), readable_as_fields(kind));
}

Fields Progress::set_field(const std::string& kind, const std::string& name,
                           const std::string& value) {
  Fields all = fields(kind, kind);
  if (all.get(name) == value) return all;
  all.set(name, value);
  set_fields(kind, kind, all);
  return all;
}

}  // namespace rockfall

// Runs to keep, watch and race.

#include <algorithm>
#include <utility>

#include "app/game.hpp"
#include "cave/cave_file.hpp"
#include "cave/document.hpp"
#include "play/replay.hpp"

namespace rockfall {

void Game::watch_best(std::string_view id) {
  const Level* level = listed(id);
  if (const auto best = level != nullptr ? best_runs_.of(*level) : std::nullopt)
    watch(*level, *best);
}

std::optional<Fault> Game::open_run(std::string_view utf8) {
  if (const auto saved = SavedGame::parse(utf8.size() > max_run_file_bytes ? "" : utf8)) {
    const auto cave = parse_cave(saved->cave);
    if (!cave) return Fault{.cause = "its cave is faulty at " + cave.fault().message()};
    // Whatever it calls itself, somebody else's cave is no daily and no part of an expedition.
    return watch_file(Level::own(*cave), saved->run);
  }
  const Document file(utf8.size() > max_run_file_bytes ? "" : utf8);
  const Text named = file.value("cave");
  const auto levels = listed();
  const auto found = std::ranges::find(levels, named.lower_case(),
                                       [](const Level* each) { return fingerprint(each->cave); });
  if (found == levels.end() && !named.chars.empty()) {
    return named.fault("the run is for a cave that is not in this game: " + named.quoted());
  }
  // With no cave named, any will do to find out what else is wrong.
  return watch_file(found == levels.end() ? level_ : **found, utf8);
}

std::optional<Fault> Game::watch_file(const Level& level, std::string_view utf8) {
  const auto run = parse_run(utf8, level.cave);
  if (!run) return run.fault();
  const auto played = replay(level.cave, *run);
  if (!played) return played.fault();
  if (played->illegal) return played->illegal;
  watch(level, *run);
  return std::nullopt;
}

std::string Game::watched_run() const {
  if (!viewer_) return "";
  const SavedGame saved = watched_level_.saved(viewer_->recording());
  return saved.cave.empty() ? saved.run : saved.text();
}

void Game::seek_replay(int ms) {
  if (viewer_) viewer_->seek(ms);
}

void Game::watch(const Level& level, RunFile run) {
  open_overlay(Screen::replay);
  watched_level_ = level;
  viewer_ = std::make_unique<Viewer>(level.cave, std::move(run), viewport_);
}

void Game::command_viewer(Command command) {
  switch (command) {
    case Command::confirm:
    case Command::pause:
    case Command::wait: viewer_->toggle_pause(); break;
    case Command::suspend: viewer_->pause(); break;
    case Command::restart: viewer_->seek(0); break;
    case Command::hold_rewind: viewer_->press(Direction::left); break;
    case Command::release_rewind: viewer_->release(Direction::left); break;
    case Command::next_speed: viewer_->next_speed(); break;
    case Command::race: race_watched_run(); break;
    case Command::back: close_overlay(); break;
    default: break;
  }
}

void Game::race_watched_run() {
  rival_ = viewer_->recording();
  arcade_.reset();
  start(watched_level_);
}

void Game::choose_ghost() {
  const auto run = rival_ || !settings_.ghost ? rival_ : best_runs_.of(level_);
  attempt_->stage().race(run && !arcade_ ? Ghost(level_.cave, *run) : Ghost());
}

}  // namespace rockfall

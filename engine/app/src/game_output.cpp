// What the game gives the shell: pixels, notes, a status and milestones.

#include <utility>

#include "app/game.hpp"

namespace rockfall {

Status Game::status() const {
  const Level& level = levels_[level_];
  const Board& board = run().board();
  const Banner& banner = std::as_const(*attempt_).banner();
  const Vector view = attempt_->scene().camera().view();
  return {
      .screen = screen(),
      .arcade = arcade_.has_value(),
      .cave_id = level.id,
      .cave_name = level.cave.name,
      .level = level_ + 1,
      .last_level = on_last_level(),
      .collected = board.collected(),
      .need = board.quota(),
      .score = arcade_ ? arcade_->score(run()) : run().score(),
      .lives = arcade_ ? arcade_->lives(run()) : 0,
      .seconds_left = run().untimed() ? 0 : run().seconds_left(),
      .timed = !run().untimed(),
      .low_time = run().low_time(),
      .turns = settings_.turns,
      .assisted = assisted(),
      .portal_open = board.portal_open(),
      .pointer = pointer_to_portal(board, view),
      .player_band = player_band(board, view),
      .lost = attempt_->lost(),
      .coaching = !run().started() && !progress_.records().any_cave_cleared(),
      .banner_heading = banner.heading(),
      .banner = banner.text(),
      .banner_tone = banner.tone(),
      .can_zoom_in = map_ && map_->can_zoom_in(),
      .can_zoom_out = map_ && map_->can_zoom_out(),
      .progress_revision = progress_.revision(),
  };
}

Summary Game::summary() {
  const auto described = [&](const std::string& slot) -> std::string {
    const auto saved = keeper_.load(slot);
    if (!saved) return "";
    return saved->arcade ? "Arcade, level " + std::to_string(saved->level + 1)
                         : levels_[saved->level].cave.name;
  };
  // Looking at saved games means replaying them, so only the screens that offer them do.
  const bool offers_games = screen() == Screen::title || screen() == Screen::caves;
  return {
      .hint = levels_[level_].cave.hint,
      .cause_of_death = std::string(cause_of_death(run().board().outcome())),
      .new_record = new_record_,
      .time_taken_ms = run().time_taken_ms(),
      .continues = offers_games ? described(keeper_.latest()) : "",
      .arcade_left = offers_games ? described(std::string(Keeper::arcade_slot)) : "",
      .high_score = progress_.records().high_score(false),
      .assisted_high_score = progress_.records().high_score(true),
  };
}

std::vector<CaveCard> Game::cave_list() {
  std::vector<CaveCard> cards;
  cards.reserve(levels_.size());
  for (const auto& [id, cave] : levels_) {
    constexpr Best never{.time_ms = -1};
    const Best unaided = progress_.records().cave(id, false).value_or(never);
    const Best helped = progress_.records().cave(id, true).value_or(never);
    const auto saved = keeper_.load(id);
    cards.push_back({id, cave.name, unaided.time_ms, unaided.score, helped.time_ms, helped.score,
                     saved && saved->run.started()});
  }
  return cards;
}

Image Game::thumbnail_of(int level) const {
  return thumbnail(Board(levels_[level].cave, 0));
}

void Game::resize(Viewport viewport) {
  if (viewport == viewport_) return;
  viewport_ = viewport;
  attempt_->scene().resize(run().board(), viewport);
  if (map_) map_.emplace(run().board(), viewport);
}

bool Game::paint() {
  Scene& scene = attempt_->scene();
  // A paused map is hidden, or it could be studied with the countdown stopped.
  if (map_ && overlays_.empty()) return map_->paint(run().board(), scene.camera(), frame_);
  const Look look{.shake = settings_.shake && !reduced_motion_,
                  .pulse = !reduced_motion_,
                  .high_contrast = settings_.high_contrast};
  return scene.paint(run().board(), frame_, look);
}

void Game::invalidate() {
  attempt_->scene().invalidate();
  if (map_) map_->invalidate();
}

void Game::take_notes(double audio_now_ms, std::vector<Note>& notes) {
  attempt_->effects().take_notes(audio_now_ms, notes);
  const Tempo in_play = run().low_time() ? Tempo::hurried : Tempo::steady;
  music_.take_notes(audio_now_ms, screen() == Screen::playing ? in_play : Tempo::silent, notes);
}

std::optional<Milestone> Game::take_milestone() {
  if (milestones_.empty()) return std::nullopt;
  const Milestone oldest = milestones_.front();
  milestones_.erase(milestones_.begin());
  return oldest;
}

}  // namespace rockfall

// What the game gives the shell: pixels, notes, a status and milestones.

#include <utility>

#include "app/game.hpp"

namespace rockfall {

Status Game::status() const {
  const Level& level = levels_[level_];
  const Board& board = run().board();
  const Banner& banner = std::as_const(*attempt_).banner();
  return {
      .screen = screen(),
      .arcade = arcade_.has_value(),
      .cave_id = level.id,
      .cave_name = level.cave.name,
      .hint = level.cave.hint,
      .level = level_ + 1,
      .last_level = on_last_level(),
      .collected = board.collected(),
      .need = board.quota(),
      .score = arcade_ ? arcade_->score(run()) : run().score(),
      .time_bonus = run().time_bonus(),
      .lives = arcade_ ? arcade_->lives(run()) : 0,
      .seconds_left = run().seconds_left(),
      .low_time = run().low_time(),
      .portal_open = board.portal_open(),
      .lost = attempt_->lost(),
      .cause_of_death = std::string(cause_of_death(board.outcome())),
      .banner_heading = banner.heading(),
      .banner = banner.text(),
      .banner_tone = banner.tone(),
      .can_zoom_in = map_ && map_->can_zoom_in(),
      .can_zoom_out = map_ && map_->can_zoom_out(),
  };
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
  if (map_ && !paused_) return map_->paint(run().board(), scene.camera(), frame_);
  return scene.paint(run().board(), frame_, !reduced_motion_);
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

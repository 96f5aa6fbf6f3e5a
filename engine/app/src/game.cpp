// The screens, and how input and time lead from one to the next.

#include "app/game.hpp"

#include <algorithm>
#include <utility>

namespace rockfall {
namespace {

constexpr double map_pan_css_per_ms = 0.6;

}  // namespace

Game::Game(std::vector<Level> levels) : levels_(std::move(levels)) {
  show_title();
}

bool Game::open_level(std::string_view id) {
  const auto found = std::ranges::find(levels_, id, &Level::id);
  if (found == levels_.end()) return false;
  arcade_.reset();
  begin(static_cast<int>(found - levels_.begin()));
  return true;
}

void Game::command(Command command) {
  switch (command) {
    case Command::confirm: confirm(); break;
    case Command::back: screen() == Screen::map ? toggle_map() : set_paused(!paused_); break;
    case Command::map: toggle_map(); break;
    case Command::pause: set_paused(!paused_); break;
    case Command::suspend: set_paused(true); break;
    case Command::restart: restart(); break;
    case Command::quit: show_title(); break;
    case Command::zoom_in:
      if (map_) map_->zoom_in();
      break;
    case Command::zoom_out:
      if (map_) map_->zoom_out();
      break;
  }
}

void Game::press(Direction direction) {
  if (screen() == Screen::title) {
    start_arcade();
  } else if (screen() == Screen::map) {
    map_steering_.press(direction, 0);
  } else if (screen() == Screen::playing) {
    attempt_->press(direction);
    review_attempt();
  }
}

void Game::release(Direction direction) {
  attempt_->release(direction);
  map_steering_.release(direction);
}

void Game::pan_map(Vector css_pixels) {
  if (map_) map_->pan(css_pixels);
}

void Game::advance(int ms) {
  for (; ms > 0 && animating(); --ms) advance_one_ms();
}

bool Game::animating() const {
  if (paused_) return false;
  return in_cave() || screen_ == Screen::dying ||
         (screen_ == Screen::cleared && ms_on_screen_ < cleared_ms);
}

void Game::show_title() {
  arcade_.emplace(static_cast<int>(levels_.size()));
  load(0);
  enter(Screen::title);
}

void Game::start_arcade() {
  arcade_.emplace(static_cast<int>(levels_.size()));
  begin(0);
}

void Game::begin(int level) {
  load(level);
  enter(Screen::playing);
  music_.from_the_top();
  milestones_.push_back(Milestone::start);
}

void Game::load(int level) {
  level_ = level;
  attempt_ = std::make_unique<Attempt>(levels_[level].cave, RunOptions{}, viewport_);
  lives_announced_ = arcade_ ? arcade_->lives_earned(run()) : 0;
}

void Game::enter(Screen screen) {
  screen_ = screen;
  ms_on_screen_ = 0;
  map_.reset();
  if (screen == Screen::map) map_.emplace(run().board(), viewport_);
  set_paused(false);
}

/// No direction is carried across a pause or a change of screen.
void Game::set_paused(bool paused) {
  paused_ = paused && (paused_ || animating());
  attempt_->release_all();
  map_steering_.clear();
  invalidate();
}

void Game::toggle_map() {
  if (!in_cave()) return;
  if (screen() == Screen::map) return enter(Screen::playing);
  attempt_->survey(0);
  enter(Screen::map);
}

void Game::confirm() {
  switch (screen()) {
    case Screen::title:
    case Screen::gameover:
    case Screen::won: start_arcade(); break;
    case Screen::paused: set_paused(false); break;
    case Screen::map: toggle_map(); break;
    case Screen::dead: begin(level_); break;
    case Screen::cleared:
      if (!arcade_) begin(on_last_level() ? level_ : level_ + 1);
      break;
    case Screen::playing:
    case Screen::dying: break;
  }
}

void Game::restart() {
  if (!arcade_ || in_cave()) {
    begin(level_);
  } else if (screen_ == Screen::dying) {
    after_death();  // the life is spent all the same
  } else if (screen_ != Screen::cleared) {
    start_arcade();
  }
}

void Game::advance_one_ms() {
  if (map_) {
    attempt_->survey(1);
    if (const auto direction = map_steering_.held()) {
      const Point way = offset_of(*direction);
      map_->pan({way.x * map_pan_css_per_ms, way.y * map_pan_css_per_ms});
    }
  } else {
    attempt_->play_one_ms();
  }

  if (in_cave()) return review_attempt();
  ++ms_on_screen_;
  if (screen_ == Screen::dying && ms_on_screen_ == dying_ms) after_death();
  if (screen_ == Screen::cleared && ms_on_screen_ == cleared_ms) after_win();
}

/// Acts on whatever the latest step or tick did to the game as a whole.
void Game::review_attempt() {
  const Outcome outcome = run().board().outcome();
  if (outcome == Outcome::won) {
    attempt_->banner().announce("Time bonus +" + std::to_string(run().time_bonus()), Tone::good);
    enter(Screen::cleared);
    milestones_.push_back(Milestone::win);
  }
  if (arcade_ && arcade_->lives_earned(run()) > lives_announced_) {
    const int gained = arcade_->lives_earned(run()) - lives_announced_;
    lives_announced_ += gained;
    attempt_->banner().announce(
        gained == 1 ? "Extra life" : std::to_string(gained) + " extra lives", Tone::good);
    attempt_->effects().play(Effect::extra_life);
  }
  if (const auto cause = cause_of_death(outcome); !cause.empty()) {
    attempt_->banner().announce(std::string(cause), Tone::bad);
    enter(Screen::dying);
    milestones_.push_back(Milestone::death);
  }
}

void Game::after_death() {
  if (!arcade_) return enter(Screen::dead);
  if (arcade_->over(run())) return enter(Screen::gameover);
  arcade_->finish(run());
  begin(arcade_->cave());
}

void Game::after_win() {
  if (!arcade_) return;
  if (arcade_->won(run())) return enter(Screen::won);
  arcade_->finish(run());
  begin(arcade_->cave());
}

}  // namespace rockfall

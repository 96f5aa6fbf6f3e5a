// Starting and resuming games, and keeping what comes of them.

#include <utility>

#include "app/game.hpp"
#include "cave/cave_file.hpp"

namespace rockfall {

bool Game::arrive(std::string_view id, bool reloaded) {
  page_level_.reset();
  return enter_by(id, reloaded);
}

std::optional<Fault> Game::arrive_with(std::string_view cave_utf8, bool reloaded) {
  const auto cave = parse_cave(cave_utf8);
  if (!cave) {
    arrive("");
    return cave.fault();
  }
  page_level_ = Level::own(*cave);
  enter_by(page_level_->id, reloaded);
  return std::nullopt;
}

bool Game::enter_by(std::string_view id, bool reloaded) {
  page_seed_.reset();
  save_before_leaving();
  const bool known = id.empty() || listed(id) != nullptr;
  const std::string interrupted = keeper_.enter_by(known ? id : "");
  show_title();
  const bool resumed = known && (id.empty() || reloaded) && resume(interrupted);
  if (!resumed) open_level(id);
  return known;
}

bool Game::open_level(std::string_view id) {
  const Level* level = listed(id);
  if (level == nullptr) return false;
  if (resume(level->id)) return true;
  rival_.reset();
  arcade_.reset();
  start(*level);
  return true;
}

/// The cave list.
std::vector<const Level*> Game::listed() const {
  std::vector<const Level*> list;
  if (page_level_) list.push_back(&*page_level_);
  for (const Level& level : levels_) list.push_back(&level);
  return list;
}

const Level* Game::listed(std::string_view id) const {
  for (const Level* level : listed()) {
    if (level->id == id) return level;
  }
  return nullptr;
}

void Game::show_title() {
  arcade_.emplace(level_count());
  rival_.reset();
  level_ = levels_.front();
  load({});
  enter(Screen::title);
}

void Game::quit() {
  save_before_leaving();
  keeper_.leave();
  show_title();
}

void Game::start_arcade() {
  rival_.reset();
  arcade_.emplace(level_count());
  start(levels_.front());
}

void Game::start(Level level) {
  level_ = std::move(level);
  owns_slot_ = false;
  begin();
  keeper_.adopt(slot());
}

void Game::begin() {
  load({});
  enter(Screen::playing);
  music_.from_the_top();
  milestones_.push_back(Milestone::start);
  save();
}

void Game::load(RunFile recording) {
  attempt_ = std::make_unique<Attempt>(level_.cave, std::move(recording), viewport_);
  attempt_->assist(settings_);
  lives_announced_ = arcade_ ? arcade_->lives_earned(run()) : 0;
  choose_ghost();
  if (!level_.solution.empty()) attempt_->hints().learn(Run(level_.cave), level_.solution);
  new_record_.clear();
}

bool Game::restore(const std::string& slot) {
  const auto saved = keeper_.load(slot);
  if (!saved) return false;
  rival_.reset();
  arcade_.reset();
  if (saved->arcade) arcade_.emplace(level_count(), *saved->arcade);
  // An author may have reworded the cave since.
  const Level* fresh = listed(saved->level.id);
  level_ = fresh != nullptr ? *fresh : saved->level;
  load(saved->recording);
  enter(Screen::playing);
  owns_slot_ = true;
  keeper_.adopt(slot);
  return true;
}

bool Game::resume(const std::string& slot) {
  if (names_expedition(slot)) {
    set_out(slot);
    return true;
  }
  if (!restore(slot)) return false;
  keeper_.bookmark(slot);
  milestones_.push_back(Milestone::start);
  if (run().started()) pause();
  return true;
}

std::string Game::slot() const {
  return arcade_ ? std::string(Keeper::arcade_slot) : level_.id;
}

/// What there is to come back to. An attempt that has ended is banked at once, so that reloading
/// during a death cannot save the life.
std::optional<SavedGame> Game::unfinished() const {
  const auto standing = arcade_ ? std::optional(arcade_->standing()) : std::nullopt;
  if (run().board().playing()) {
    return level_.saved(run().started() ? attempt_->stage().timeline().recording() : RunFile{},
                        standing);
  }
  if (!arcade_ && run().board().outcome() != Outcome::won) return level_.saved({});
  if (!arcade_ || arcade_->over(run()) || arcade_->won(run())) return std::nullopt;
  Arcade next = *arcade_;
  next.finish(run(), attempt_->assisted());
  return levels_[next.cave()].saved({}, next.standing());
}

void Game::save() {
  if (rival_) return;  // a race must not replace the cave's unfinished attempt
  owns_slot_ = owns_slot_ || run().started();
  if (owns_slot_) keeper_.save(slot(), unfinished());
  if (screen_ == Screen::cleared && level_.origin() == Origin::expedition) {
    keeper_.bookmark(Outing::expedition_of(level_.id));
  }
}

void Game::save_before_leaving() {
  if (in_cave()) save();
  if (outing_) outing_->save();
}

void Game::record_result() {
  Records news;
  if (run().board().outcome() == Outcome::won) {
    const Best win{run().time_taken_ms(), run().score()};
    const std::string& id = level_.id;
    best_runs_.offer(level_, attempt_->stage().timeline().recording());
    Outing::record_win(progress_, id, run().board().collected());
    news.add_win(id, attempt_->assisted(), win);
    if (const auto before = progress_.records().cave(id, attempt_->assisted())) {
      if (win.score > before->score) new_record_ = "New best score";
      if (win.time_ms < before->time_ms)
        new_record_ = new_record_.empty() ? "New best time" : "New best time and score";
    }
  }
  if (arcade_) {
    const int score = arcade_->score(run());
    news.add_arcade_score(assisted(), score);
    const bool last = arcade_->over(run()) || arcade_->won(run());
    const bool highest = score > 0 && score >= progress_.records().high_score(assisted());
    if (last) new_record_ = highest ? "Your high score" : "";
  }
  progress_.add(news);
}

bool Game::assisted() const {
  return attempt_->assisted() || (arcade_ && arcade_->standing().assisted);
}

std::string Game::setting(const std::string& name) const {
  return setting_in(progress_.settings(), name);
}

void Game::set_setting(const std::string& name, const std::string& value) {
  progress_.set_setting(name, value);
  apply_settings();
}

void Game::refresh() {
  progress_.refresh();
  apply_settings();
}

void Game::follow_other_tab() {
  // Or this tab, resumed later, would put the other's game back to where this one had left it.
  if (screen() == Screen::paused && !rival_ && keeper_.superseded(slot()) && restore(slot()))
    pause();
}

void Game::apply_settings() {
  settings_ = Settings::from(progress_.settings());
  // An attempt that has not begun can have its countdown back.
  if (run().untimed() && !run().started()) load({});
  attempt_->assist(settings_);
  choose_ghost();
}

std::optional<Fault> Game::import_progress(std::string_view utf8) {
  const auto records = Records::parse(utf8);
  if (!records) return records.fault();
  progress_.add(*records);
  return std::nullopt;
}

}  // namespace rockfall

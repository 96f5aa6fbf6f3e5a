#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "app/attempt.hpp"
#include "app/best_runs.hpp"
#include "app/daily.hpp"
#include "app/keeper.hpp"
#include "app/status.hpp"
#include "app/viewer.hpp"
#include "generate/generator.hpp"
#include "scene/survey_map.hpp"
#include "sound/music.hpp"

namespace rockfall {

/// A command that means nothing on the present screen does nothing.
enum class Command : std::uint8_t {
  confirm,  ///< Goes on in the obvious way: start, continue, resume, retry, next cave.
  back,     ///< Closes what is open; in play, pauses.
  map,
  pause,    ///< Pauses or resumes.
  suspend,  ///< Pauses, and never resumes: the player is not there.
  restart,
  ask_restart,  ///< Restarts, but asks first if there is anything to lose.
  wait,
  quit,  ///< To the title screen.
  new_arcade,
  resume_arcade,
  caves,
  settings,
  zoom_in,
  zoom_out,
  hold_rewind,
  release_rewind,
  hint,
  watch,  ///< The attempt that has just ended.
  next_speed,
  race,  ///< Plays against the run that is being watched.
  forest,
  daily,
  expedition,  ///< Sets out, or from one of its caves goes back to it.
  generate,
};

/// The whole game, from the title screen to the win: input and milliseconds in; pixels, notes and
/// a status out.
class Game {
 public:
  static constexpr int dying_ms = 1170;
  static constexpr int cleared_ms = 1500;

  /// Starts on the title screen. Arcade plays `levels` in order.
  Game(std::vector<Level> levels, std::shared_ptr<Store> store);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Input and time: game.cpp

  void command(Command command);
  void press(Direction direction);
  void release(Direction direction);
  void pan_map(Vector css_pixels);
  /// Real milliseconds, of which a slower speed makes fewer.
  void advance(int ms);

  [[nodiscard]] Screen screen() const { return overlays_.empty() ? screen_ : overlays_.back(); }
  /// Whether time changes anything. If not, there is no need for frames until the next input.
  [[nodiscard]] bool animating() const;
  /// Whether there is long work to do, a slice for each call of `think`.
  [[nodiscard]] bool thinking() const;
  void think();
  /// The one being played.
  [[nodiscard]] const Run& run() const { return attempt_->run(); }

  // Starting, saving and settings: game_progress.cpp

  /// What a page does first. Opens the level `id`; if that is empty, the game that was interrupted,
  /// or else the title. A page that was `reloaded` goes back to its game even if that had moved on
  /// from `id`. Returns false, at the title, if there is no such level.
  bool arrive(std::string_view id, bool reloaded = false);
  /// The same for an author's own cave, which also joins the cave list. If the text is no cave,
  /// this goes to the title.
  std::optional<Fault> arrive_with(std::string_view cave_utf8, bool reloaded = false);
  /// Plays one level outside Arcade. Returns false, having changed nothing, if there is no such
  /// level.
  bool open_level(std::string_view id);

  [[nodiscard]] std::string setting(const std::string& name) const;
  void set_setting(const std::string& name, const std::string& value);
  /// Something else may have changed the store.
  void refresh();
  /// Another tab has, so a paused game catches up with that tab's play.
  void follow_other_tab();
  [[nodiscard]] std::string export_progress() const { return progress_.records().text(); }
  /// Merges, or else changes nothing.
  std::optional<Fault> import_progress(std::string_view utf8);
  std::optional<Trouble> take_trouble() { return progress_.take_trouble(); }

  // The forest and generated caves: game_modes.cpp

  /// Like `arrive`, for a mode. `seed` may be empty. Returns what is wrong with either, or nothing.
  std::string arrive_in(std::string_view mode, std::string_view seed, bool reloaded = false);
  /// The engine has no calendar and no randomness of its own.
  void set_today(Day day) { today_ = day; }
  void set_chance(std::uint32_t chance) { chance_ = chance; }

  // Runs to keep, watch and race: game_replays.cpp

  void watch_best(std::string_view id);
  /// Watches a run file, or else changes nothing.
  std::optional<Fault> open_run(std::string_view utf8);
  /// As a run file; for a cave that is not built in, as a saved game, which holds the cave too.
  [[nodiscard]] std::string watched_run() const;
  void seek_replay(int ms);

  // Output: game_output.cpp

  /// The run on screen: the one being watched, or else the one being played.
  [[nodiscard]] const Stage& shown() const {
    return viewer_ ? viewer_->stage() : attempt_->stage();
  }
  Stage& shown() { return viewer_ ? viewer_->stage() : attempt_->stage(); }
  [[nodiscard]] Status status() const;
  /// In the cave on screen, or in the forest.
  [[nodiscard]] Point player() const;
  [[nodiscard]] std::string surroundings() const;
  Summary summary();
  std::vector<CaveCard> cave_list();
  /// A level of the cave list, as it starts.
  [[nodiscard]] Image thumbnail_of(std::string_view id) const;
  /// The cave being played as a file, or nothing if it is built in.
  [[nodiscard]] std::string own_cave_text() const;

  void resize(Viewport viewport);
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }
  /// Brings `frame()` up to date. Returns whether its image changed.
  bool paint();
  /// The next `paint` will paint: the shell has lost the picture.
  void invalidate();
  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// Appends the effects and music that are due, timed on the audio clock.
  void take_notes(double audio_now_ms, std::vector<Note>& notes);
  /// Forgets the effects that are due, when there is no speaker to play them.
  void drop_notes() { shown().effects().clear(); }
  [[nodiscard]] bool has_news() const { return !milestones_.empty() || progress_.has_trouble(); }
  /// The oldest that has not been taken.
  std::optional<Milestone> take_milestone();

 private:
  // game.cpp
  void enter(Screen screen);
  void open_overlay(Screen overlay);
  void close_overlay();
  void let_go();
  void pause();
  void suspend();
  void toggle_pause();
  void toggle_map();
  void back();
  void confirm();
  void restart();
  bool open_for_help();
  void advance_one_ms();
  void review_attempt();
  void move_on();

  // game_progress.cpp
  bool enter_by(std::string_view id, bool reloaded);
  [[nodiscard]] std::vector<const Level*> listed() const;
  [[nodiscard]] const Level* listed(std::string_view id) const;
  void show_title();
  void quit();
  void start_arcade();
  void start(Level level);
  void begin();
  void load(RunFile recording);
  bool restore(const std::string& slot);
  bool resume(const std::string& slot);
  [[nodiscard]] std::string slot() const;
  [[nodiscard]] std::optional<SavedGame> unfinished() const;
  void save();
  void save_before_leaving();
  void record_result();
  void apply_settings();

  // game_modes.cpp
  std::uint32_t fresh_seed();
  [[nodiscard]] std::string expedition_name() const;
  void stroll();
  void set_out(const std::string& name);
  void go_outside(Outing outing);
  void review_walk();
  void order_loose_cave();
  void order(const Order& order);
  void go_on();

  // game_replays.cpp
  void watch(const Level& level, RunFile run);
  std::optional<Fault> watch_file(const Level& level, std::string_view utf8);
  void command_viewer(Command command);
  void race_watched_run();
  void choose_ghost();

  [[nodiscard]] bool in_cave() const {
    return screen_ == Screen::playing || screen_ == Screen::map;
  }
  [[nodiscard]] bool in_motion() const;
  [[nodiscard]] bool assisted() const;
  [[nodiscard]] int level_count() const { return static_cast<int>(levels_.size()); }
  [[nodiscard]] bool on_last_level() const { return level_.number % level_count() == 0; }

  std::vector<Level> levels_;
  std::optional<Level> page_level_;  ///< The page's own cave.
  Progress progress_;
  Keeper keeper_;
  BestRuns best_runs_{progress_};
  Settings settings_;

  Level level_;
  std::optional<Arcade> arcade_;
  int lives_announced_ = 0;
  std::string new_record_;
  /// A new game takes over its slot only with the first step, so opening one by mistake loses
  /// nothing.
  bool owns_slot_ = false;
  std::unique_ptr<Attempt> attempt_;  ///< Never null: the title screen has one as its backdrop.
  std::optional<RunFile> rival_;      ///< A run that the player chose to race in this cave.
  std::unique_ptr<Viewer> viewer_;    ///< While the replay screen is open.
  Level watched_level_;

  std::unique_ptr<Outing> outing_;        ///< While in the forest.
  std::unique_ptr<Generator> generator_;  ///< While its screen is open.
  std::string ordered_id_;
  std::optional<std::uint32_t> page_seed_;
  std::uint32_t chance_ = 0;
  Day today_;

  Screen screen_ = Screen::title;
  std::vector<Screen> overlays_;  ///< The last is on top.
  int ms_on_screen_ = 0;
  int hundredths_of_ms_ = 0;  ///< Left over from slowing time down.
  std::optional<SurveyMap> map_;
  Steering map_steering_;

  Viewport viewport_;
  bool reduced_motion_ = false;
  Frame frame_;
  Music music_;
  std::vector<Milestone> milestones_;
};

}  // namespace rockfall

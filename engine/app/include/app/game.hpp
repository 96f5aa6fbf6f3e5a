#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "app/attempt.hpp"
#include "app/best_runs.hpp"
#include "app/challenge.hpp"
#include "app/command.hpp"
#include "app/daily.hpp"
#include "app/opening.hpp"
#include "app/status.hpp"
#include "app/viewer.hpp"
#include "app/workshop.hpp"
#include "generate/generator.hpp"
#include "scene/survey_map.hpp"
#include "sound/music.hpp"

namespace rockfall {

/// The whole game, from the title screen to the win: input and milliseconds in; pixels, notes and
/// a status out.
class Game {
 public:
  static constexpr int dying_ms = 1170;
  static constexpr int cleared_ms = 1500;

  /// Starts on the title screen. `levels` are those that are built in.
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
  /// For how long nothing can begin to move, unless there is input.
  [[nodiscard]] int calm_ms() const;
  /// The one being played.
  [[nodiscard]] const Run& run() const { return attempt_->run(); }

  // Long work: game_chores.cpp

  /// Whether there is any to do, a slice for each call of `think`.
  [[nodiscard]] bool thinking() const;
  void think();
  /// What was wrong with a run that was too long for `open_run` to say.
  std::optional<Fault> take_late_fault() { return std::exchange(late_fault_, std::nullopt); }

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

  // Runs to keep, watch, race and send: game_replays.cpp

  void watch_best(std::string_view id);
  /// Watches a run file, or else changes nothing.
  std::optional<Fault> open_run(std::string_view utf8);
  /// As a run file; for a cave that is not built in, as a saved game, which holds the cave too.
  [[nodiscard]] std::string watched_run() const;
  void seek_replay(int ms);
  /// Like `arrive`, for the text that a link carries; or else changes nothing.
  std::optional<Fault> arrive_by_link(std::string_view utf8, bool reloaded = false);
  /// That text, for the run being watched, the editor's cave, or else the latest win.
  [[nodiscard]] std::string link_text() const;

  // The editor: game_editor.cpp

  /// Null unless the editor, or one of its menus, is on screen.
  Editor* editor() { return editing() ? &workshop_.editor() : nullptr; }
  /// Each of these opens the editor, and leaves the draft that was open as it is.
  void edit_copy_of(std::string_view id);
  void open_draft(const std::string& id);
  std::optional<Fault> import_draft(std::string_view utf8);
  void delete_draft(const std::string& id);

  // Output: game_output.cpp

  /// The run on screen: the one being watched, or else the one being played.
  [[nodiscard]] const Stage& shown() const {
    return viewer_ ? viewer_->stage() : attempt_->stage();
  }
  Stage& shown() { return viewer_ ? viewer_->stage() : attempt_->stage(); }
  [[nodiscard]] Status status() const;
  /// In the cave on screen or in the forest; in the editor, the cursor.
  [[nodiscard]] Point player() const;
  [[nodiscard]] std::string surroundings() const;
  /// Of its snapshot, to be compared with the command line's.
  [[nodiscard]] std::string board_hash() const;
  Summary summary();
  std::vector<CaveCard> cave_list();
  std::vector<DraftCard> draft_list();
  /// A cave of either list, as it starts.
  Image thumbnail_of(const std::string& id);
  /// The cave being played or edited as a file, or nothing if it is built in.
  [[nodiscard]] std::string own_cave_text() const;

  void resize(Viewport viewport);
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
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
  [[nodiscard]] bool has_news() const {
    return !milestones_.empty() || progress_.has_trouble() || late_fault_;
  }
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
  void skip();
  [[nodiscard]] bool may_skip() const { return !arcade_ && catalogue_.after(level_) != nullptr; }
  [[nodiscard]] bool may_have_help() const;
  bool open_for_help();
  void advance_one_ms();
  void review_attempt();
  void move_on();

  // game_chores.cpp
  std::optional<Fault> open(Opening::Purpose purpose, Resumed game);
  std::optional<Fault> opened(Opening& opening);

  // game_progress.cpp
  bool enter_by(std::string_view id, bool reloaded);
  void show_title();
  void quit();
  const Level* next_to_play();
  void start_next();
  void start_arcade();
  void play(Level level, std::optional<RunFile> rival = std::nullopt);
  void start(Level level);
  void begin();
  void load(Timeline timeline);
  void restore(Opening& opening);
  bool resume(const std::string& slot);
  [[nodiscard]] std::string slot() const;
  [[nodiscard]] std::optional<SavedGame> unfinished() const;
  void save();
  void save_before_leaving();
  void record_result();
  void note_win(Records& news);
  void apply_settings();

  // game_modes.cpp
  std::uint32_t fresh_seed();
  [[nodiscard]] std::string expedition_name() const;
  void stroll();
  void resume_expedition();
  void set_out(const std::string& name);
  void go_outside(Outing outing);
  void review_walk();
  void order_loose_cave();
  void order(const Order& order);
  void deliver(const Generated& made);
  void go_on();

  // game_replays.cpp
  std::optional<Fault> watch(const Level& level, RunFile run);
  void watch_offered_run();
  std::optional<Fault> watch_file(const Level& level, std::string_view utf8);
  void command_viewer(Command command);
  void choose_ghost();
  [[nodiscard]] bool challenged() const;
  [[nodiscard]] const RunFile* challenging_run() const;

  // game_editor.cpp
  void open_editor();
  void edit_new(const SavedDraft& draft);
  void toggle_test();
  /// Returns false for one that the editor leaves to the rest of the game.
  bool command_editor(Command command);

  [[nodiscard]] bool in_cave() const {
    return screen_ == Screen::playing || screen_ == Screen::map;
  }
  [[nodiscard]] bool outdoors() const { return outing_ && !viewer_; }
  [[nodiscard]] bool editing() const { return screen_ == Screen::editor && !viewer_; }
  [[nodiscard]] const Level& shown_level() const { return viewer_ ? watched_level_ : level_; }
  [[nodiscard]] const Chart* chart() const;
  [[nodiscard]] bool in_motion() const;
  [[nodiscard]] bool assisted() const;
  [[nodiscard]] int level_count() const { return static_cast<int>(catalogue_.classic().size()); }

  Catalogue catalogue_;
  Progress progress_;
  Keeper keeper_;
  BestRuns best_runs_{progress_};
  Workshop workshop_{progress_};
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
  std::unique_ptr<Opening> opening_;  ///< While its screen is open.
  std::optional<Fault> late_fault_;
  std::unique_ptr<Challenge> challenge_;
  std::string latest_win_link_;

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

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "app/attempt.hpp"
#include "app/levels.hpp"
#include "app/status.hpp"
#include "play/arcade.hpp"
#include "scene/survey_map.hpp"
#include "sound/music.hpp"

namespace rockfall {

/// A command that means nothing on the present screen does nothing.
enum class Command : std::uint8_t {
  confirm,  ///< Goes on in the obvious way: start, resume, retry, next cave.
  back,     ///< Closes what is open; in play, pauses.
  map,
  pause,    ///< Pauses or resumes.
  suspend,  ///< Pauses, and never resumes: the player is not there.
  restart,
  quit,  ///< To the title screen.
  zoom_in,
  zoom_out,
};

/// The whole game, from the title screen to the win: input and milliseconds in; pixels, notes and
/// a status out.
class Game {
 public:
  static constexpr int dying_ms = 1170;
  static constexpr int cleared_ms = 1500;

  /// Starts on the title screen. Arcade plays `levels` in order.
  explicit Game(std::vector<Level> levels);

  /// Plays one level outside Arcade. Returns false, having changed nothing, if no level has this
  /// id.
  bool open_level(std::string_view id);
  void command(Command command);
  void press(Direction direction);
  void release(Direction direction);
  void pan_map(Vector css_pixels);
  void advance(int ms);

  void resize(Viewport viewport);
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }

  [[nodiscard]] Screen screen() const { return paused_ ? Screen::paused : screen_; }
  /// Whether time changes anything. If not, there is no need for frames until the next input.
  [[nodiscard]] bool animating() const;
  [[nodiscard]] Status status() const;
  [[nodiscard]] const Run& run() const { return attempt_->run(); }
  [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }

  /// Brings `frame()` up to date. Returns whether its image changed.
  bool paint();
  /// The next `paint` will paint: the shell has lost the picture.
  void invalidate();
  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// Appends the effects and music that are due, timed on the audio clock.
  void take_notes(double audio_now_ms, std::vector<Note>& notes);
  /// Forgets the effects that are due, when there is no speaker to play them.
  void drop_notes() { attempt_->effects().clear(); }
  /// The oldest that has not been taken.
  std::optional<Milestone> take_milestone();

 private:
  void show_title();
  void start_arcade();
  void begin(int level);
  void load(int level);
  void enter(Screen screen);
  void set_paused(bool paused);
  void toggle_map();
  void confirm();
  void restart();

  void advance_one_ms();
  void review_attempt();
  void after_death();
  void after_win();

  [[nodiscard]] bool in_cave() const {
    return screen_ == Screen::playing || screen_ == Screen::map;
  }
  [[nodiscard]] bool on_last_level() const { return level_ + 1 == std::ssize(levels_); }

  std::vector<Level> levels_;
  int level_ = 0;
  std::optional<Arcade> arcade_;
  int lives_announced_ = 0;
  std::unique_ptr<Attempt> attempt_;  ///< Never null: the title screen has one as its backdrop.

  Screen screen_ = Screen::title;  ///< Never `paused`, which lies over the others.
  bool paused_ = false;
  int ms_on_screen_ = 0;
  std::optional<SurveyMap> map_;
  Steering map_steering_;

  Viewport viewport_;
  bool reduced_motion_ = false;
  Frame frame_;
  Music music_;
  std::vector<Milestone> milestones_;
};

}  // namespace rockfall

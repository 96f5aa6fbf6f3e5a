#pragma once

#include <cstdint>
#include <string>

#include "app/attempt.hpp"
#include "app/levels.hpp"
#include "app/outing.hpp"
#include "app/viewer.hpp"
#include "scene/pointer.hpp"

namespace rockfall {

enum class Screen : std::uint8_t {
  title,
  playing,
  map,
  dying,
  dead,  ///< Outside Arcade: waiting for a retry.
  cleared,
  gameover,
  won,
  forest,
  // These lie over the others, and stop time.
  paused,
  caves,
  settings,
  restart,  ///< Asking whether to.
  replay,
  generating,
};

/// Everything that the cabinet shows as text. It changes a few times a second at most.
struct Status {
  Screen screen = Screen::title;
  bool arcade = false;
  std::string cave_id;
  std::string cave_name;
  int level = 0;  ///< Counted from 1.
  bool last_level = false;
  Origin origin = Origin::built_in;
  bool outdoors = false;
  Whereabouts whereabouts;
  int collected = 0;
  int need = 0;
  int score = 0;
  int lives = 0;  ///< Only in Arcade.
  int seconds_left = 0;
  bool timed = true;
  bool low_time = false;
  bool turns = false;
  bool assisted = false;
  bool portal_open = false;
  Pointer pointer;
  int player_band = 0;  ///< See `player_band()`.
  std::string lost;     ///< Why the cave can no longer be won, if that is plain.
  Flow flow = Flow::live;
  Advice advice;
  Playback playback;
  bool coaching = false;  ///< A newcomer has yet to take a step.
  std::string banner_heading;
  std::string banner;
  Tone banner_tone = Tone::plain;
  bool can_zoom_in = false;
  bool can_zoom_out = false;
  int progress_revision = 0;

  friend bool operator==(const Status&, const Status&) = default;
};

/// What the panels between spells of play say. It changes only with the screen or with progress.
struct Summary {
  std::string hint;
  std::string cause_of_death;
  std::string new_record;  ///< What the attempt that just ended improved on, in words.
  int time_taken_ms = 0;
  std::string continues;    ///< The game that Continue opens, in words; empty if there is none.
  std::string arcade_left;  ///< The unfinished Arcade game, likewise.
  int high_score = 0;
  int assisted_high_score = 0;
  int streak = 0;
  int daily_difficulty = 0;
  std::string daily_result;  ///< Of the daily just won, or else today's; empty if that is not won.
};

/// One cave of the cave list. A time of -1 means that it has not been won that way.
struct CaveCard {
  std::string id;
  std::string name;
  int best_time_ms = -1;
  int best_score = 0;
  int assisted_time_ms = -1;
  int assisted_score = 0;
  bool unfinished = false;
  bool has_run = false;
};

/// What the page around the game may want to know of.
enum class Milestone : std::uint8_t { start, win, death };

}  // namespace rockfall

#pragma once

#include <cstdint>
#include <string>

#include "app/banner.hpp"

namespace rockfall {

enum class Screen : std::uint8_t {
  title,
  playing,
  paused,
  map,
  dying,
  dead,  ///< Outside Arcade: waiting for a retry.
  cleared,
  gameover,
  won,
};

/// Everything that the cabinet shows as text. It changes a few times a second at most.
struct Status {
  Screen screen = Screen::title;
  bool arcade = false;
  std::string cave_id;
  std::string cave_name;
  std::string hint;
  int level = 0;  ///< Counted from 1.
  bool last_level = false;
  int collected = 0;
  int need = 0;
  int score = 0;
  int time_bonus = 0;
  int lives = 0;  ///< Only in Arcade.
  int seconds_left = 0;
  bool low_time = false;
  bool portal_open = false;
  bool lost = false;
  std::string cause_of_death;
  std::string banner_heading;
  std::string banner;
  Tone banner_tone = Tone::plain;
  bool can_zoom_in = false;
  bool can_zoom_out = false;

  friend bool operator==(const Status&, const Status&) = default;
};

/// What the page around the game may want to know of.
enum class Milestone : std::uint8_t { start, win, death };

}  // namespace rockfall

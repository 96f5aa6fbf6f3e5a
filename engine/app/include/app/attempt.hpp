#pragma once

#include "app/banner.hpp"
#include "play/run_file.hpp"
#include "play/steering.hpp"
#include "save/settings.hpp"
#include "scene/scene.hpp"
#include "sound/effects.hpp"

namespace rockfall {

/// A run as it is played and shown: presses become its steps and are recorded, and its events
/// become picture, sound and news.
class Attempt {
 public:
  /// Goes on from `run`, which is what `recording` replays to.
  Attempt(const Cave& cave, const Run& run, RunFile recording, Viewport viewport);

  /// Takes up the help that the player has asked for. A countdown that was played without stays
  /// off.
  void assist(const Settings& settings);

  /// Steps at once if that is legal.
  void press(Direction direction);
  void release(Direction direction) { steering_.release(direction); }
  void release_all();
  /// In turn-based play, lets a turn go by.
  void wait();

  /// After play has ended, this moves only the picture.
  void play_one_ms();
  void survey(int ms);

  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const Board& board() const { return run_.board(); }
  /// It replays to this very moment.
  [[nodiscard]] RunFile recording() const;
  [[nodiscard]] bool assisted() const { return recording_.assists.any(); }
  [[nodiscard]] bool lost() const { return lost_; }
  [[nodiscard]] const Banner& banner() const { return banner_; }
  Banner& banner() { return banner_; }
  Scene& scene() { return scene_; }
  SoundEffects& effects() { return effects_; }

 private:
  [[nodiscard]] bool ready() const { return run_.can_step() && run_.now() >= turn_ends_at_; }
  void step(std::optional<Direction> direction);
  void begin_turn();
  void note_help();
  void spread_events();

  Run run_;
  RunFile recording_;
  bool slow_ = false;
  bool untimed_ = false;
  bool turns_ = false;
  int turn_ends_at_ = 0;
  bool wait_due_ = false;
  int clock_ = 0;  ///< For steering: unlike world time, it runs between turns.
  Steering steering_;
  Events events_;
  Scene scene_;
  SoundEffects effects_;
  Banner banner_;
  bool lost_;
};

}  // namespace rockfall

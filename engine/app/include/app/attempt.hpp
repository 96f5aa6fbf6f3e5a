#pragma once

#include "app/banner.hpp"
#include "play/run.hpp"
#include "play/steering.hpp"
#include "scene/scene.hpp"
#include "sound/effects.hpp"

namespace rockfall {

/// A run as it is played and shown: presses become its steps, and its events become picture,
/// sound and news.
class Attempt {
 public:
  Attempt(const Cave& cave, RunOptions options, Viewport viewport);

  /// Steps at once if that is legal.
  void press(Direction direction);
  void release(Direction direction) { steering_.release(direction); }
  void release_all() { steering_.clear(); }

  /// After play has ended, this moves only the picture.
  void play_one_ms();
  void survey(int ms);

  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const Board& board() const { return run_.board(); }
  [[nodiscard]] bool lost() const { return lost_; }
  [[nodiscard]] const Banner& banner() const { return banner_; }
  Banner& banner() { return banner_; }
  Scene& scene() { return scene_; }
  SoundEffects& effects() { return effects_; }

 private:
  void step(std::optional<Direction> direction);
  void spread_events();

  Run run_;
  Steering steering_;
  Events events_;
  Scene scene_;
  SoundEffects effects_;
  Banner banner_;
  bool lost_ = false;
};

}  // namespace rockfall

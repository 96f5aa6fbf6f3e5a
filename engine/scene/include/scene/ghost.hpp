#pragma once

#include <optional>
#include <vector>

#include "play/timeline.hpp"
#include "scene/sprite.hpp"

namespace rockfall {

/// The player of another run, to race against. It touches nothing in the cave.
class Ghost {
 public:
  Ghost(const Cave& cave, RunFile run);

  /// At a world time. Nothing before its first stride or after its last. Its run is played only as
  /// it is needed, a little at each call, so after a long jump ahead it is unseen for a while.
  std::optional<Placement> at(int ms);

 private:
  struct Stride {
    int at_ms;
    Point to;
    Direction direction;
  };

  void play_on(int ms);

  Timeline timeline_;
  int played_ms_ = 0;
  std::vector<Stride> strides_;
};

}  // namespace rockfall

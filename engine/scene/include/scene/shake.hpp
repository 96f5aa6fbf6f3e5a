#pragma once

#include "cave/events.hpp"
#include "scene/glides.hpp"

namespace rockfall {

/// The jolt of the screen when something heavy happens.
class Shake {
 public:
  void see(const Event& event, int now);

  /// In sixtieths of a tile.
  [[nodiscard]] double strength(int now) const;
  /// In the art's pixels.
  [[nodiscard]] Vector offset(int now) const;

 private:
  double peak_ = 0;
  int since_ = 0;
};

}  // namespace rockfall

#pragma once

#include <span>
#include <vector>

#include "cave/events.hpp"
#include "scene/sprite.hpp"

namespace rockfall {

/// A short animation on one cell: dust, shell, shards.
struct Burst {
  std::span<const Drawing> frames;
  Point cell;
  int start = 0;
  int length = 0;

  [[nodiscard]] Sprite sprite(int now) const;
};

class Bursts {
 public:
  void see(const Event& event, int now);
  /// Drops those that have finished, and gives the rest.
  std::span<const Burst> active(int now);

 private:
  std::vector<Burst> bursts_;
};

}  // namespace rockfall

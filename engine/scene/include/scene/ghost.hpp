#pragma once

#include <optional>
#include <vector>

#include "play/timeline.hpp"
#include "scene/sprite.hpp"

namespace rockfall {

/// The player of another run, to race against. It touches nothing in the cave.
class Ghost {
 public:
  /// A ghost that is never seen.
  Ghost() = default;
  Ghost(const Cave& cave, const RunFile& run);

  /// At a world time. Nothing before its first stride or after its last.
  [[nodiscard]] std::optional<Placement> at(int ms) const;

 private:
  struct Stride {
    int at_ms;
    Point to;
    Direction direction;
  };

  std::vector<Stride> strides_;
};

}  // namespace rockfall

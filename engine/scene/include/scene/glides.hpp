#pragma once

#include <cmath>
#include <vector>

#include "cave/events.hpp"

namespace rockfall {

/// A position or a distance in the art's pixels, finer than the grid of them.
struct Vector {
  double x = 0;
  double y = 0;

  friend bool operator==(Vector, Vector) = default;
};

/// The pixel that a position is drawn at. The camera must round exactly as the sprites do.
inline int rounded(double position) {
  return static_cast<int>(std::floor(position + 0.5));
}

/// The rules move things a cell at a time. This says how far short of its cell each thing is drawn,
/// so that it glides there. It follows the rules and never predicts them.
class Glides {
 public:
  explicit Glides(Size cave) : cave_(cave), objects_(cave.area()) {}

  void see(const Event& event, int now);
  void clear();

  [[nodiscard]] Vector of_player(int now) const { return player_.offset(now); }
  [[nodiscard]] Vector of_object(Point cell, int now) const {
    return objects_[cave_.index_of(cell)].offset(now);
  }

 private:
  struct Glide {
    Vector from;
    int start = 0;
    int end = 0;

    [[nodiscard]] Vector offset(int now) const;
  };

  [[nodiscard]] Glide continued(const Glide& glide, const Event& move, int now, int length) const;
  void move_object(const Event& move, int now, int length);
  void hurry(int now);

  Size cave_;
  std::vector<Glide> objects_;  ///< By the cell that the object is in, by the rules.
  Glide player_;
  bool hurried_ = false;
};

}  // namespace rockfall

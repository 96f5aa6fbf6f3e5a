#pragma once

#include "cave/board.hpp"
#include "scene/glides.hpp"

namespace rockfall {

/// An arrow at the edge of the view.
struct Pointer {
  bool shown = false;
  int x = 0;        ///< From -100 at the left edge to 100 at the right.
  int y = 0;        ///< From -100 at the top to 100 at the bottom.
  int degrees = 0;  ///< Clockwise from pointing right.

  friend bool operator==(Pointer, Pointer) = default;
};

/// At `place`, in halves of the view from its middle, or at the edge if that is out of view.
Pointer pointer_at(Vector place, Vector view);

/// Points to the nearest portal, if that is open and none is in a view of this size.
/// It goes by the player's cell and not by the gliding camera, so it changes once a step.
Pointer pointer_to_portal(const Board& board, Vector view);

/// -1 if the player is in the top part of the view, 1 if in the bottom part, and else 0.
/// Text keeps out of that part.
int player_band(const Board& board, Vector view);

}  // namespace rockfall

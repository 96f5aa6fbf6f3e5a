#pragma once

#include "cave/board.hpp"
#include "scene/camera.hpp"
#include "scene/trail.hpp"
#include "scene/viewport.hpp"

namespace rockfall {

/// The whole cave at once, in device pixels, with the player marked and the camera's frame drawn.
class SurveyMap {
 public:
  /// Starts with the whole cave in view. Zooming in closes on the player.
  SurveyMap(const Board& board, Viewport viewport);

  /// The side of a cell, in device pixels.
  [[nodiscard]] int cell_side() const;
  /// Too small for sprites to be told apart.
  [[nodiscard]] bool shows_symbols() const;

  [[nodiscard]] bool can_zoom_in() const;
  [[nodiscard]] bool can_zoom_out() const { return zoom_ > 0; }
  void zoom_in();
  void zoom_out();
  /// Moves the view over the cave, by CSS pixels.
  void pan(Vector distance);

  /// Paints `frame` if anything has changed since it last did. Returns whether it did.
  bool paint(const Board& board, const Camera& camera, const Trail& trail, Frame& frame);
  void invalidate() { painted_ = {}; }

 private:
  [[nodiscard]] Size room() const;
  [[nodiscard]] Point corner() const;
  [[nodiscard]] Vector within_cave(Vector focus) const;

  Viewport viewport_;
  Size cave_;
  int zoom_ = 0;
  Vector focus_;  ///< In cells.
  Rect painted_;
};

/// A small picture of a cave, in the map's symbols.
Image thumbnail(const Board& board);

}  // namespace rockfall

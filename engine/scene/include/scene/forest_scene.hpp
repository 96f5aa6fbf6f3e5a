#pragma once

#include <functional>
#include <optional>

#include "forest/walk.hpp"
#include "scene/pointer.hpp"
#include "scene/viewport.hpp"

namespace rockfall {

/// The forest as a page of glyphs, which scrolls under a player who stays in the middle.
class ForestScene {
 public:
  explicit ForestScene(Viewport viewport);

  /// Paints `frame`, unless the land has not moved. Returns whether it did.
  bool paint(const Walk& walk, const std::function<bool(Spot)>& cleared, Frame& frame);
  void invalidate() { painted_.reset(); }

  /// Whole cells in view.
  [[nodiscard]] Size cells() const;
  /// To something that is `way` from the player. It keeps short of a thing in view.
  [[nodiscard]] Pointer pointer_to(Point way) const;

 private:
  struct Painted {
    Spot spot;
    Point behind;

    friend bool operator==(Painted, Painted) = default;
  };

  int scale_;
  Size image_;
  Size cell_;  ///< Like a line of text, it stretches to fit. The glyph does not.
  std::optional<Painted> painted_;
};

}  // namespace rockfall

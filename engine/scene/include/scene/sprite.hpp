#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "scene/image.hpp"

namespace rockfall {

/// One of the pictures in scene/art: row by row, as positions in the palette.
using Drawing = std::array<std::uint8_t, std::size_t{tile_px} * tile_px>;

/// The colour that a letter of the palette has in a stratum.
Colour ink(char letter, int stratum);

struct Sprite {
  const Drawing* drawing = nullptr;
  bool mirrored = false;
  std::uint8_t stratum = 0;  ///< As in `Look`.

  friend bool operator==(Sprite, Sprite) = default;

  /// Zero where the drawing is transparent.
  [[nodiscard]] Colour at(Point pixel) const;
  void draw(Image& image, Point corner) const;
  /// Pale, and letting what is behind it show.
  void draw_ghostly(Image& image, Point corner) const;
  /// Its shape in white, a pixel larger all round.
  void draw_halo(Image& image, Point corner) const;
  /// At any size, each pixel the average of what it covers.
  [[nodiscard]] Image resampled(int side) const;
};

enum class Shade : std::uint8_t { solid, ghostly };

struct Placement {
  Sprite sprite;
  Point corner;  ///< In the cave's pixels.
  Shade shade = Shade::solid;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// For the cabinet's legend and the editor's palette: `player`, `diamond`, `rock` and so on.
std::optional<Sprite> sprite_named(std::string_view name);

}  // namespace rockfall

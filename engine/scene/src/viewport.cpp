#include "scene/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace rockfall {

int Viewport::scale() const {
  constexpr int cells_each_way = 9;
  constexpr double smallest_tile_css = 30;
  int scale = std::min(box.width, box.height) / (cells_each_way * tile_px);

  // A wide screen gives up a row rather than show everything a size smaller.
  const double larger_tile = (scale + 1) * tile_px;
  if (box.width / larger_tile >= 14 && box.height / larger_tile >= 7.5) ++scale;

  return std::max(scale, static_cast<int>(std::ceil(smallest_tile_css * ratio / tile_px)));
}

int Viewport::from_css(double length) const {
  return std::max(1, static_cast<int>(std::lround(length * ratio)));
}

}  // namespace rockfall

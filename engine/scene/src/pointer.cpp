#include "scene/pointer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "scene/camera.hpp"
#include "scene/image.hpp"

namespace rockfall {
namespace {

Vector middle_of(Point cell) {
  return {(cell.x + 0.5) * tile_px, (cell.y + 0.5) * tile_px};
}

int whole(double value) {
  return static_cast<int>(std::lround(value));
}

}  // namespace

Pointer pointer_to_portal(const Board& board, Vector view) {
  if (!board.portal_open() || !board.playing()) return {};
  const Vector cave{1.0 * board.size().width * tile_px, 1.0 * board.size().height * tile_px};
  const Vector corner = Camera(cave, view, middle_of(board.player())).corner();

  Pointer pointer;
  double nearest = std::numeric_limits<double>::max();
  for_each_point({{}, board.size()}, [&](Point cell) {
    if (board.at(cell) != Tile::portal) return;
    // In halves of the view, from its middle.
    const Vector at{(2 * (middle_of(cell).x - corner.x) / view.x) - 1,
                    (2 * (middle_of(cell).y - corner.y) / view.y) - 1};
    const double reach = std::max(std::abs(at.x), std::abs(at.y));
    if (reach >= nearest) return;
    nearest = reach;
    if (reach <= 1) {
      pointer = {};
      return;
    }
    const double radians = std::atan2(at.y * view.y, at.x * view.x);
    pointer = {true, whole(100 * at.x / reach), whole(100 * at.y / reach),
               whole(radians * 180 / std::numbers::pi)};
  });
  return pointer;
}

}  // namespace rockfall

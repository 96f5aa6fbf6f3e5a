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

/// Where the camera will come to rest.
Vector resting_corner(const Board& board, Vector view) {
  const Vector cave{1.0 * board.size().width * tile_px, 1.0 * board.size().height * tile_px};
  return Camera(cave, view, middle_of(board.player())).corner();
}

}  // namespace

int player_band(const Board& board, Vector view) {
  const double down = (middle_of(board.player()).y - resting_corner(board, view).y) / view.y;
  if (down < 0.4) return -1;
  return down > 0.6 ? 1 : 0;
}

Pointer pointer_at(Vector place, Vector view) {
  const double reach = std::max({1.0, std::abs(place.x), std::abs(place.y)});
  const double radians = std::atan2(place.y * view.y, place.x * view.x);
  return {true, whole(100 * place.x / reach), whole(100 * place.y / reach),
          whole(radians * 180 / std::numbers::pi)};
}

Pointer pointer_to_portal(const Board& board, Vector view) {
  if (!board.portal_open() || !board.playing()) return {};
  const Vector corner = resting_corner(board, view);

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
    pointer = reach <= 1 ? Pointer{} : pointer_at(at, view);
  });
  return pointer;
}

}  // namespace rockfall

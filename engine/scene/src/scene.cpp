#include "scene/scene.hpp"

#include <utility>

#include "tile_sprites.hpp"

namespace rockfall {
namespace {

Point pixel_of(Point cell, Vector offset) {
  return (cell * tile_px) + Point{rounded(offset.x), rounded(offset.y)};
}

/// Rounds down, also left of and above the cave.
Point divided(Point point, int divisor) {
  const auto floored = [&](int value) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
  };
  return {floored(point.x), floored(point.y)};
}

/// How many squares of `side` it takes to cover `size`, wherever the first one starts.
Size squares_over(Size size, int side) {
  return {((size.width + side - 2) / side) + 1, ((size.height + side - 2) / side) + 1};
}

}  // namespace

Scene::Scene(const Board& board, Viewport viewport)
    : viewport_(viewport), glides_(board.size()), camera_(snapped_camera(board)) {}

void Scene::resize(const Board& board, Viewport viewport) {
  viewport_ = viewport;
  camera_ = snapped_camera(board);
  invalidate();
}

void Scene::see(const Event& event) {
  glides_.see(event, now_);
  hero_.see(event, now_);
  shake_.see(event, now_);
  bursts_.see(event, now_);
  terrain_.see(event, now_);
}

void Scene::advance_one_ms(const Board& board) {
  ++now_;
  camera_.follow(player_middle(board));
}

bool Scene::paint(const Board& board, Frame& frame, Look look) {
  if (std::exchange(painted_look_, look) != look) invalidate();
  const int scale = viewport_.scale();
  const Vector corner = camera_.steady_corner(player_middle(board));
  const Vector jolt = look.shake ? shake_.offset(now_) : Vector{};
  const Point on_device{rounded((corner.x + jolt.x) * scale), rounded((corner.y + jolt.y) * scale)};
  const Point origin = divided(on_device, scale);
  const Size size = squares_over(viewport_.box, scale);
  const Rect cells{divided(origin, tile_px), squares_over(size, tile_px)};
  frame.scale = scale;
  frame.shift = on_device - (origin * scale);

  const bool terrain_changed = terrain_.update(board, cells, now_, look.high_contrast);
  place_sprites(board, cells, look);
  if (!terrain_changed && origin == painted_origin_ && placed_ == painted_) return false;

  frame.image.resize(size);
  terrain_.paint(frame.image, origin);
  if (look.high_contrast) {
    for (const auto& [sprite, place] : placed_) sprite.draw_halo(frame.image, place - origin);
  }
  for (const auto& [sprite, place] : placed_) sprite.draw(frame.image, place - origin);
  painted_ = placed_;
  painted_origin_ = origin;
  return true;
}

Vector Scene::player_middle(const Board& board) const {
  const Point middle = (hero_.cell(board) * tile_px) + Point{tile_px / 2, tile_px / 2};
  const Vector behind = glides_.of_player(now_);
  return {middle.x + behind.x, middle.y + behind.y};
}

Camera Scene::snapped_camera(const Board& board) const {
  const auto times = [](Size size, double factor) {
    return Vector{size.width * factor, size.height * factor};
  };
  return {times(board.size(), tile_px), times(viewport_.box, 1.0 / viewport_.scale()),
          player_middle(board)};
}

void Scene::place_sprites(const Board& board, Rect cells, Look look) {
  placed_.clear();
  // A cell further out too, for what is still gliding out of view.
  for_each_point(cells.grown(1), [&](Point cell) {
    const bool stilled = board.at(cell) == Tile::portal && !look.pulse;
    const auto sprite = sprite_of(board.at(cell), cell, board.portal_open(), stilled ? 0 : now_);
    if (!sprite) return;
    Point corner = pixel_of(cell, glides_.of_object(cell, now_));
    if (board.motion_at(cell) == Motion::wobbling) corner.x += board.ticks() % 2 == 0 ? 1 : -1;
    placed_.push_back({*sprite, corner});
  });
  placed_.push_back(
      {hero_.sprite(board, now_), pixel_of(hero_.cell(board), glides_.of_player(now_))});
  for (const Burst& burst : bursts_.active(now_)) {
    placed_.push_back({burst.sprite(now_), burst.cell * tile_px});
  }
}

}  // namespace rockfall

#include "scene/survey_map.hpp"

#include <algorithm>
#include <cmath>

#include "../art/player.hpp"
#include "../art/symbols.hpp"
#include "tile_sprites.hpp"

namespace rockfall {
namespace {

// In CSS pixels.
constexpr double caption_height = 44;  ///< Left free at the bottom, for the shell's warning.
constexpr double margin = 4;
constexpr double smallest_sprite = 8;
constexpr double largest_cell = 40;

constexpr Colour plain_earth = rgb(0x3a2114);
constexpr Colour plain_brick = rgb(0x9c3a32);

/// Every tile's picture at the size of a map cell.
class Stamps {
 public:
  Stamps(const Board& board, int side, bool symbols)
      : player_(
            Sprite{symbols ? art::symbol_player.data() : art::player_down.data()}.resampled(side)),
        wall_(symbols ? Image() : wall_at({}).resampled(side)) {
    for (std::size_t index = 0; index < objects_.size(); ++index) {
      const auto tile = static_cast<Tile>(index);
      const auto sprite = symbols ? symbol_of(tile) : sprite_of(tile, {}, board.portal_open(), 0);
      if (sprite) objects_[index] = sprite->resampled(side);
    }
  }

  [[nodiscard]] const Image& player() const { return player_; }
  /// An empty image where the ground's colour says it all.
  [[nodiscard]] const Image& of(Tile tile) const {
    return tile == Tile::wall ? wall_ : objects_[static_cast<std::size_t>(tile)];
  }

 private:
  Image player_;
  Image wall_;
  std::array<Image, tile_glyphs.size()> objects_;
};

/// An object that nothing has dug to lies on earth, so that black means only open ground.
Colour ground_under(const Board& board, Point cell) {
  const Tile tile = board.at(cell);
  if (tile == Tile::wall) return plain_brick;
  const bool exposed = std::ranges::any_of(
      directions, [&](Direction direction) { return board.at(cell + direction) == Tile::empty; });
  const bool open = tile == Tile::empty || (tile != Tile::dirt && exposed);
  return open ? colours::empty_cell : plain_earth;
}

void draw_cells(const Board& board, const Stamps& stamps, Point corner, int side, Image& image) {
  for_each_point({{}, board.size()}, [&](Point cell) {
    const Rect square{corner + (cell * side), {side, side}};
    image.fill(square, ground_under(board, cell));
    image.blend(stamps.of(board.at(cell)), square.corner);
  });
  image.blend(stamps.player(), corner + (board.player() * side));
}

}  // namespace

Image thumbnail(const Board& board) {
  constexpr int side = 6;
  Image image({board.size().width * side, board.size().height * side});
  draw_cells(board, Stamps(board, side, true), {}, side, image);
  return image;
}

SurveyMap::SurveyMap(const Board& board, Viewport viewport)
    : viewport_(viewport),
      cave_(board.size()),
      focus_{board.player().x + 0.5, board.player().y + 0.5} {}

Size SurveyMap::room() const {
  const int margins = 2 * viewport_.from_css(margin);
  return {viewport_.box.width - margins,
          viewport_.box.height - margins - viewport_.from_css(caption_height)};
}

int SurveyMap::cell_side() const {
  const int fitted = std::min(room().width / cave_.width, room().height / cave_.height);
  return std::min(std::max(fitted, 1) << zoom_, viewport_.from_css(largest_cell));
}

bool SurveyMap::shows_symbols() const {
  return cell_side() < smallest_sprite * viewport_.ratio;
}

bool SurveyMap::can_zoom_in() const {
  return cell_side() < viewport_.from_css(largest_cell / 2);
}

void SurveyMap::zoom_in() {
  if (can_zoom_in()) ++zoom_;
}

void SurveyMap::zoom_out() {
  if (can_zoom_out()) --zoom_;
}

void SurveyMap::pan(Vector distance) {
  if (zoom_ == 0) return;
  const double cells_per_css = viewport_.ratio / cell_side();
  const Vector from = within_cave(focus_);
  focus_ = {from.x + (distance.x * cells_per_css), from.y + (distance.y * cells_per_css)};
}

/// The nearest focus that leaves no gap at an edge, or the middle where the cave fits.
Vector SurveyMap::within_cave(Vector focus) const {
  const auto along = [&](double wanted, int cells, int pixels) {
    const double half = std::min(cells / 2.0, pixels / 2.0 / cell_side());
    return std::clamp(wanted, half, cells - half);
  };
  return {along(focus.x, cave_.width, room().width), along(focus.y, cave_.height, room().height)};
}

Point SurveyMap::corner() const {
  const Vector focus = within_cave(focus_);
  const auto along = [&](double cells, int pixels) {
    return viewport_.from_css(margin) +
           static_cast<int>(std::lround((pixels / 2.0) - (cells * cell_side())));
  };
  return {along(focus.x, room().width), along(focus.y, room().height)};
}

bool SurveyMap::paint(const Board& board, const Camera& camera, const Trail& trail, Frame& frame) {
  const int side = cell_side();
  const Rect whole{corner(), {cave_.width * side, cave_.height * side}};
  if (whole == painted_) return false;
  painted_ = whole;

  frame.scale = 1;
  frame.shift = {};
  Image& image = frame.image;
  image.resize(viewport_.box);
  image.fill({{}, image.size()}, colours::screen);

  draw_cells(board, Stamps(board, side, shows_symbols()), whole.corner, side, image);
  const auto square = [&](Point cell) { return Rect{whole.corner + (cell * side), {side, side}}; };
  for_each_point({{}, cave_}, [&](Point cell) {
    if (board.at(cell) != Tile::portal) return;
    image.outline(square(cell).grown(viewport_.from_css(2)), viewport_.from_css(1),
                  colours::phosphor);
  });

  const auto on_map = [&](double length) {
    return static_cast<int>(std::lround(length * side / tile_px));
  };
  std::vector<Placement> marks;
  trail.place(marks, 0);
  for (const auto& [sprite, place, shade] : marks) {
    // At twice the size, or the arrows would be specks.
    const Point middle{on_map(place.x) + (side / 2), on_map(place.y) + (side / 2)};
    image.blend(sprite.resampled(2 * side), whole.corner + middle - Point{side, side});
  }

  const Rect view{{std::max(0, on_map(camera.corner().x)), std::max(0, on_map(camera.corner().y))},
                  {std::min(whole.size.width, on_map(camera.view().x)),
                   std::min(whole.size.height, on_map(camera.view().y))}};
  image.outline({whole.corner + view.corner, view.size}, std::max(viewport_.from_css(1), side / 8),
                colours::phosphor);

  const int ring = viewport_.from_css(2);
  image.outline(square(board.player()).grown(2 * ring), ring, colours::amber);
  return true;
}

}  // namespace rockfall

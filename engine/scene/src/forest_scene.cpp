#include "scene/forest_scene.hpp"

#include <algorithm>

#include "../art/forest.hpp"

namespace rockfall {
namespace {

constexpr Colour field = rgb(0xeeffaa);
constexpr int glyph_px = 12;
/// Where 31 x 19 cells would be smaller than this, there are fewer.
constexpr double smallest_glyph_css = 18;
/// Enough to show the first cave of an expedition.
constexpr int fewest_columns = 11;

int scale_for(Viewport viewport) {
  const int fitted =
      std::min(viewport.box.width / forest_view.width, viewport.box.height / forest_view.height) /
      glyph_px;
  return std::max(fitted, (viewport.from_css(smallest_glyph_css) + glyph_px - 1) / glyph_px);
}

}  // namespace

ForestScene::ForestScene(Viewport viewport)
    : scale_(scale_for(viewport)),
      image_{(viewport.box.width + scale_ - 1) / scale_,
             (viewport.box.height + scale_ - 1) / scale_} {
  const Size fitted{image_.width / forest_view.width, image_.height / forest_view.height};
  const bool fits = std::min(fitted.width, fitted.height) >= glyph_px;
  const int side = std::clamp(image_.width / fewest_columns, glyph_px, glyph_px + 1);
  cell_ = fits ? fitted : Size{side, side};
}

Size ForestScene::cells() const {
  const auto whole = [](int pixels, int cell) { return 1 + (2 * ((pixels - cell) / (2 * cell))); };
  return {std::min(forest_view.width, whole(image_.width, cell_.width)),
          std::min(forest_view.height, whole(image_.height, cell_.height))};
}

bool ForestScene::paint(const Walk& walk, const std::function<bool(Spot)>& cleared, Frame& frame) {
  const Painted now{walk.spot(), walk.behind(cell_)};
  if (now == painted_) return false;
  painted_ = now;

  frame.scale = scale_;
  frame.shift = {};
  Image& image = frame.image;
  image.resize(image_);
  image.fill({{}, image_}, field);

  const Point middle{(image_.width - tile_px) / 2, (image_.height - tile_px) / 2};
  const Point reach{(image_.width / cell_.width / 2) + 2, (image_.height / cell_.height / 2) + 2};
  for_each_point({reach * -1, {(2 * reach.x) + 1, (2 * reach.y) + 1}}, [&](Point way) {
    const Spot spot = now.spot + way;
    const Drawing& drawing = walk.mouth_at(spot)
                                 ? art::mouth[cleared(spot) ? 1 : 0]
                                 : art::ground[static_cast<int>(walk.land().at(spot))];
    const Point place{way.x * cell_.width, way.y * cell_.height};
    if (way != Point{}) Sprite{&drawing}.draw(image, middle + place + now.behind);
  });
  Sprite{art::wanderer.data()}.draw(image, middle);
  return true;
}

Pointer ForestScene::pointer_to(Point way) const {
  const Vector view{1.0 * image_.width, 1.0 * image_.height};
  const Vector at{2.0 * way.x * cell_.width / view.x, 2.0 * way.y * cell_.height / view.y};
  constexpr int cells_short = 2;
  const int cells_away = std::max(std::abs(way.x), std::abs(way.y));
  if (cells_away <= cells_short + 1) return {};
  const double share = 1.0 * (cells_away - cells_short) / cells_away;
  return pointer_at({at.x * share, at.y * share}, view);
}

}  // namespace rockfall

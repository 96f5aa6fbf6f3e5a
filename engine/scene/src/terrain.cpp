#include "scene/terrain.hpp"

#include <algorithm>

#include "earth_shading.hpp"
#include "play/run.hpp"

namespace rockfall {

void Terrain::see(const Event& event, int now) {
  if (event.kind != Event::Kind::walked || event.tile != Tile::dirt) return;
  dug_ = event.at;
  dug_at_ = now;
}

Terrain::Earth Terrain::earth_at(const Board& board, Point cell, int now) const {
  if (!board.size().contains(cell)) return outside;
  if (board.at(cell) == Tile::wall) return brick;
  if (board.at(cell) == Tile::dirt) return solid;
  // The cell being dug crumbles away as the player glides into it.
  const int crumbling_ms = cell == dug_ ? std::max(0, dug_at_ + step_ms - now) : 0;
  return static_cast<Earth>((solid - 1) * crumbling_ms / step_ms);
}

std::size_t Terrain::slot_of(Point cell) const {
  const auto wrapped = [](int value, int size) { return ((value % size) + size) % size; };
  return area_.size.index_of(
      {wrapped(cell.x, area_.size.width), wrapped(cell.y, area_.size.height)});
}

bool Terrain::update(const Board& board, Rect area, int now) {
  area_ = area;
  shaded_.resize(area.size.area());
  const Rect bordered = area.grown(1);
  earth_.clear();
  for_each_point(bordered, [&](Point cell) { earth_.push_back(earth_at(board, cell, now)); });

  bool changed = false;
  for_each_point(area, [&](Point cell) {
    Surroundings surroundings{};
    for (int row = 0; row < 3; ++row) {
      const Point first = cell + Point{-1, row - 1} - bordered.corner;
      std::copy_n(&earth_[bordered.size.index_of(first)], 3,
                  &surroundings[Size{3, 3}.index_of({0, row})]);
    }
    Shaded& slot = shaded_[slot_of(cell)];
    if (slot.cell == cell && slot.surroundings == surroundings) return;
    slot.cell = cell;
    slot.surroundings = surroundings;
    shade_cell(cell, surroundings, slot.image);
    changed = true;
  });
  return changed;
}

void Terrain::paint(Image& image, Point origin) const {
  for_each_point(area_, [&](Point cell) {
    image.copy(shaded_[slot_of(cell)].image, (cell * tile_px) - origin);
  });
}

}  // namespace rockfall

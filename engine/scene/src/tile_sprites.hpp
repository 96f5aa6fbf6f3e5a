#pragma once

#include <optional>

#include "cave/tile.hpp"
#include "scene/sprite.hpp"

namespace rockfall {

/// The earth or the brick that belongs at `cell`: the same there every time.
Sprite dirt_at(Point cell, int stratum);
Sprite wall_at(Point cell, int stratum);

/// How the tile in `cell` looks at `now`. Nothing for terrain.
std::optional<Sprite> sprite_of(Tile tile, Point cell, bool portal_open, int now);

/// A bold shape that can be told from the others at five pixels. Nothing for terrain.
std::optional<Sprite> symbol_of(Tile tile);

}  // namespace rockfall

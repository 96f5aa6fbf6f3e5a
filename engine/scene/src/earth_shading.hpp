#pragma once

#include "scene/terrain.hpp"

namespace rockfall {

/// Paints the backdrop of one cell on a tile-sized image.
void shade_cell(Point cell, const Terrain::Surroundings& surroundings, Image& image);

}  // namespace rockfall

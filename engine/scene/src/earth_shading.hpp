#pragma once

#include "scene/terrain.hpp"

namespace rockfall {

/// Paints the backdrop of one cell with its top left at `place`.
void shade_cell(Point cell, const Terrain::Surroundings& surroundings, Look look, Image& image,
                Point place);

}  // namespace rockfall

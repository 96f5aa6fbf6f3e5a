#pragma once

#include "area.hpp"
#include "effort.hpp"
#include "solve/doom.hpp"

namespace rockfall::solve {

/// `doom_of`, for a caller who has the layout and counts effort.
Doom doom_of(const Board& board, const Layout& layout, Effort& effort);

}  // namespace rockfall::solve

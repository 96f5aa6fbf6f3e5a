#pragma once

#include <optional>
#include <span>

#include "cave/board.hpp"

namespace rockfall {

/// Whether the player is in a small pocket that no demon borders. Then every search fails, and no
/// demon's move can change that.
bool is_shut_in(const Grid& grid, Point player, std::span<const Board::Creature> demons);

/// The first step of the path that a demon's breadth-first search finds, if it finds one.
std::optional<Direction> way_to_player(const Grid& grid, Point demon, Point player);

}  // namespace rockfall

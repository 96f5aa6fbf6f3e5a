// The last two phases of a tick: spirits follow walls, and demons hunt.

#include <algorithm>

#include "cave/board.hpp"
#include "demon_search.hpp"
#include "points.hpp"

namespace rockfall {

using enum Event::Kind;

Direction Board::first_heading(Point spirit) const {
  std::optional<Direction> first_open;
  for (const Direction direction : directions) {
    const Point ahead = spirit + direction;
    if (at(ahead) != Tile::empty || ahead == player_) continue;
    if (at(spirit + turned(direction, -1)) == Tile::wall) return direction;
    if (!first_open) first_open = direction;
  }
  return first_open.value_or(Direction::right);
}

void Board::move_spirits(Events& events) {
  for (Creature* spirit = spirits_.begin(); spirit != spirits_.end();) {
    if (move_spirit(*spirit, events)) {
      ++spirit;
    } else {
      spirits_.erase(spirit);
    }
  }
}

/// Returns whether the spirit is still at large.
bool Board::move_spirit(Creature& spirit, Events& events) {
  constexpr std::array left_straight_right_back{-1, 0, 1, 2};
  for (const int turn : left_straight_right_back) {
    const Direction direction = turned(spirit.heading, turn);
    const Point ahead = spirit.place() + direction;
    if (ahead == player_) {
      kill(Tile::spirit, events);
      return true;
    }
    if (at(ahead) == Tile::cage) {
      move(spirit.place(), ahead, Cell::still(Tile::diamond));
      score_ += points::spirit_caged;
      events.add({.kind = caged, .at = ahead, .from = spirit.place()});
      return false;
    }
    if (at(ahead) == Tile::empty) {
      move_creature(spirit, direction, events);
      return true;
    }
  }
  return true;
}

void Board::move_demons(Events& events) {
  for (Creature& demon : demons_) {
    auto direction = way_to_player(grid_, demon.place(), player_);
    if (!direction) direction = wander(demon.place());
    if (!direction) continue;

    const Point ahead = demon.place() + *direction;
    if (ahead == player_) {
      kill(Tile::demon, events);
      continue;
    }
    if (at(ahead) == Tile::diamond) events.add({.kind = eaten, .at = ahead});
    move_creature(demon, *direction, events);
  }
}

std::optional<Direction> Board::wander(Point demon) {
  InplaceVector<Direction, 4> open;
  for (const Direction direction : directions) {
    if (at(demon + direction) == Tile::empty) open.push_back(direction);
  }
  if (open.empty()) return std::nullopt;
  random_state_ = (random_state_ * 1664525U) + 1013904223U;
  return open[static_cast<int>((std::uint64_t{random_state_} * open.size()) >> 32)];
}

void Board::move_creature(Creature& creature, Direction direction, Events& events) {
  const Point from = creature.place();
  const Point to = from + direction;
  const Tile tile = at(from);
  move(from, to, Cell::still(tile));
  creature = Creature::at(to, direction);
  events.add({.kind = prowled, .at = to, .tile = tile, .from = from});
}

void Board::crush_creature(Point point, Events& events) {
  Creatures& kin = at(point) == Tile::demon ? demons_ : spirits_;
  kin.erase(std::ranges::find(kin, point, &Creature::place));
  score_ += points::creature_crushed;
  events.add({.kind = crushed, .at = point, .tile = at(point)});
}

}  // namespace rockfall

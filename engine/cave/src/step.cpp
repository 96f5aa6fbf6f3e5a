// What a step of the player does.

#include "cave/board.hpp"
#include "points.hpp"

namespace rockfall {

using enum Event::Kind;

void Board::step(Direction direction, Events& events) {
  facing_ = direction;
  const Point ahead = player_ + direction;
  switch (const Tile tile = at(ahead)) {
    case Tile::empty:
    case Tile::dirt: walk(ahead, tile, events); break;
    case Tile::diamond:
      walk(ahead, tile, events);
      score_ += points::diamond;
      if (++collected_ == quota_) events.add({.kind = portal_opened, .at = ahead});
      break;
    case Tile::key:
      walk(ahead, tile, events);
      score_ += points::key;
      unlock_safes(events);
      break;
    case Tile::rock:
    case Tile::egg: push(ahead, direction, events); break;
    case Tile::demon:
    case Tile::spirit: kill(tile, events); break;
    case Tile::portal: enter_portal(ahead, events); break;
    case Tile::wall:
    case Tile::safe:
    case Tile::cage:
    case Tile::cracked_egg: break;
  }
}

inline void Board::walk(Point to, Tile tile, Events& events) {
  events.add({.kind = walked, .at = to, .tile = tile, .from = player_});
  grid_.disturb_around(player_);  // the player may have been holding something up
  grid_.clear(to);
  player_ = to;
}

void Board::push(Point object, Direction direction, Events& events) {
  const Point beyond = object + direction;
  if (!is_sideways(direction) || at(beyond) != Tile::empty) return;
  const Tile tile = at(object);
  move(object, beyond, Cell::still(tile));
  events.add({.kind = walked, .at = object, .tile = tile, .from = player_});
  events.add({.kind = pushed, .at = beyond, .tile = tile, .from = object});
  player_ = object;
}

void Board::unlock_safes(Events& events) {
  int safes = 0;
  for (int y = 0; y < size().height; ++y) {
    for (int x = 0; x < size().width; ++x) {
      if (at({x, y}) != Tile::safe) continue;
      grid_.put({x, y}, Cell::still(Tile::diamond));
      ++safes;
    }
  }
  if (safes > 0) events.add({.kind = unlocked, .at = player_, .count = safes});
}

void Board::enter_portal(Point portal, Events& events) {
  if (portal_open()) {
    outcome_ = Outcome::won;
    events.add({.kind = won, .at = portal, .from = player_});
  } else {
    events.add({.kind = portal_sealed, .at = portal, .count = quota_ - collected_});
  }
}

}  // namespace rockfall

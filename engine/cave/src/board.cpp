#include "cave/board.hpp"

#include <algorithm>
#include <span>

namespace rockfall {
namespace {

Outcome death_by(Tile killer) {
  switch (killer) {
    case Tile::rock: return Outcome::killed_by_rock;
    case Tile::egg: return Outcome::killed_by_egg;
    case Tile::demon: return Outcome::killed_by_demon;
    case Tile::spirit: return Outcome::killed_by_spirit;
    default: return Outcome::out_of_time;
  }
}

}  // namespace

Board::Board(const Cave& cave, std::uint32_t seed)
    : player_(cave.start), quota_(cave.quota), random_state_(seed), grid_(cave) {
  for (int y = 0; y < cave.size.height; ++y) {
    for (int x = 0; x < cave.size.width; ++x) {
      const Point point{x, y};
      if (at(point) == Tile::demon) demons_.push_back(Creature::at(point));
      if (at(point) == Tile::spirit) spirits_.push_back(Creature::at(point, first_heading(point)));
    }
  }
}

void Board::tick(Events& events) {
  ++ticks_;
  move_loose_objects(events);
  hatch_eggs(events);
  move_spirits(events);
  if (ticks_ % 2 == 0) move_demons(events);
}

void Board::time_out(Events& events) {
  kill(Tile::empty, events);
}

int Board::count(Tile tile) const {
  int total = 0;
  for (int y = 0; y < size().height; ++y) {
    const auto cells = std::span(grid_.row(y).cells).first(size().width);
    total += static_cast<int>(std::ranges::count(cells, tile, &Cell::tile));
  }
  return total;
}

int Board::diamonds_possible() const {
  const int in_safes = count(Tile::key) > 0 ? count(Tile::safe) : 0;
  const int in_cages = std::min(spirits_.size(), count(Tile::cage));
  return collected_ + count(Tile::diamond) + in_safes + in_cages;
}

void Board::move(Point from, Point to, Cell arriving) {
  grid_.put(from, Cell::still(Tile::empty));
  grid_.put(to, arriving);
}

void Board::kill(Tile killer, Events& events) {
  if (!playing()) return;  // the first cause of death stands
  outcome_ = death_by(killer);
  events.add({.kind = Event::Kind::died, .at = player_, .tile = killer});
}

}  // namespace rockfall

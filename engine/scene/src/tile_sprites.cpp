#include "tile_sprites.hpp"

#include <span>

#include "../art/creatures.hpp"
#include "../art/objects.hpp"
#include "../art/symbols.hpp"
#include "../art/terrain.hpp"
#include "play/run.hpp"
#include "scatter.hpp"

namespace rockfall {
namespace {

Sprite one_of(std::span<const Drawing> drawings, std::uint32_t choice = 0, int stratum = 0) {
  return {&drawings[choice % drawings.size()], false, static_cast<std::uint8_t>(stratum)};
}

}  // namespace

Sprite dirt_at(Point cell, int stratum) {
  constexpr std::uint32_t cells_to_a_find = 31;
  const std::uint32_t luck = scatter(cell);
  return one_of(luck % cells_to_a_find == 0 ? art::dirt_rare : art::dirt, luck >> 8, stratum);
}

Sprite wall_at(Point cell, int stratum) {
  return one_of(art::wall, scatter(cell), stratum);
}

std::optional<Sprite> sprite_of(Tile tile, Point cell, bool portal_open, int now) {
  switch (tile) {
    case Tile::empty:
    case Tile::dirt:
    case Tile::wall: break;
    // By column, so that a rock keeps its face as it falls and turns over as it rolls.
    case Tile::rock: return one_of(art::rock, cell.x);
    case Tile::egg: return one_of(art::egg);
    case Tile::cracked_egg: return one_of(art::cracked_egg, now / 90);
    case Tile::diamond: return one_of(art::diamond, (now / 160) + (scatter(cell) % 4));
    case Tile::key: return one_of(art::key);
    case Tile::safe: return one_of(art::safe);
    case Tile::demon: return one_of(art::demon, now / 230);
    case Tile::spirit: return one_of(art::spirit, now / 170);
    case Tile::cage: return one_of(art::cage);
    case Tile::portal:
      return portal_open ? one_of(art::portal_open, now / tick_ms) : one_of(art::portal_sealed);
  }
  return std::nullopt;
}

std::optional<Sprite> symbol_of(Tile tile) {
  switch (tile) {
    case Tile::empty:
    case Tile::dirt:
    case Tile::wall: break;
    case Tile::rock: return one_of(art::symbol_rock);
    case Tile::egg:
    case Tile::cracked_egg: return one_of(art::symbol_egg);
    case Tile::diamond: return one_of(art::symbol_diamond);
    case Tile::key: return one_of(art::symbol_key);
    case Tile::safe: return one_of(art::symbol_safe);
    case Tile::demon: return one_of(art::symbol_demon);
    case Tile::spirit: return one_of(art::symbol_spirit);
    case Tile::cage: return one_of(art::symbol_cage);
    case Tile::portal: return one_of(art::symbol_portal);
  }
  return std::nullopt;
}

}  // namespace rockfall

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rockfall {

/// What a cell holds. The player is not a tile: the player's cell is empty underneath.
enum class Tile : std::uint8_t {
  empty,
  dirt,
  wall,
  rock,
  egg,
  diamond,
  key,
  safe,
  demon,
  spirit,
  cage,
  portal,
  cracked_egg,
};

/// One glyph for each tile, in the order of `Tile`.
inline constexpr std::string_view tile_glyphs = " .#OE*KSMGCX%";
static_assert(tile_glyphs.size() <= 16, "a Cell has four bits for its tile");
inline constexpr char player_glyph = 'P';

constexpr char glyph_of(Tile tile) {
  return tile_glyphs[static_cast<std::size_t>(tile)];
}

constexpr std::optional<Tile> tile_of(char glyph) {
  const auto found = tile_glyphs.find(glyph);
  if (found == std::string_view::npos) return std::nullopt;
  return static_cast<Tile>(found);
}

constexpr std::string_view name_of(Tile tile) {
  constexpr auto names =
      std::to_array<std::string_view>({"empty", "dirt", "wall", "rock", "egg", "diamond", "key",
                                       "safe", "demon", "spirit", "cage", "portal", "cracked egg"});
  static_assert(names.size() == tile_glyphs.size());
  return names[static_cast<std::size_t>(tile)];
}

/// The player can always step onto these.
constexpr bool is_walkable(Tile tile) {
  return tile == Tile::empty || tile == Tile::dirt || tile == Tile::diamond || tile == Tile::key;
}

/// Only loose objects fall.
constexpr bool is_loose(Tile tile) {
  return tile == Tile::rock || tile == Tile::egg;
}

/// Loose objects slide off round ones.
constexpr bool is_round(Tile tile) {
  return is_loose(tile) || tile == Tile::diamond;
}

constexpr bool is_creature(Tile tile) {
  return tile == Tile::demon || tile == Tile::spirit;
}

}  // namespace rockfall

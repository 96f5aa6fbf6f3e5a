#pragma once

#include <array>
#include <cstdint>

#include "dice.hpp"

namespace rockfall::generate {

enum class Shape : std::uint8_t { oval, hall, lozenge, cross };

/// What the chambers of one cave have in common.
struct Theme {
  std::array<const char*, 4> adjectives;  ///< For the name of a cave.
  Shape shape;
  /// Patterns to be set in the dirt, in which a dot leaves the cell as it is.
  std::array<const char*, 4> ornaments;
};

const Theme& choose_theme(Dice& dice);

/// Ornaments for any theme: every chamber has a seam, and those past the key have a vault.
extern const char* const seam;
extern const char* const vault;

}  // namespace rockfall::generate

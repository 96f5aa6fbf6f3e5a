#pragma once

#include <cstdint>
#include <string_view>

#include "cave/board.hpp"

namespace rockfall {

/// Why a cave can no longer be won.
enum class Doom : std::uint8_t {
  none,
  too_few_diamonds,
  diamonds_walled_off,
  portal_walled_off,
  key_walled_off,
  cages_walled_off,
  shut_in,
};

/// What is cheap to prove. It never fires in a position that can be won, nor once play has ended.
Doom doom_of(const Board& board);

/// A clause in lower case, such as "too few diamonds are left".
std::string_view in_words(Doom doom);

}  // namespace rockfall

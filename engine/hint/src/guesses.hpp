#pragma once

#include <vector>

#include "hint/route.hpp"

namespace rockfall {

/// Ways in which the rest of `known` might still win from here. The likeliest come last.
std::vector<std::vector<Action>> guesses_from(const Run& from, const Route& known, int pace_ms);

}  // namespace rockfall

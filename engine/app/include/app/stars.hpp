#pragma once

#include <string>

#include "app/levels.hpp"
#include "save/records.hpp"

namespace rockfall {

// Each cave that is built in has three stars, which need not be won together: for clearing it, for
// as many diamonds as its own run gets, and for a time under par. All are read off the records.

/// Its run, at a pace that a person can keep, with some to spare. Whole seconds.
int par_ms(const Level& level);
int par_diamonds(const Level& level);

/// Adds a win to `records`, with the record that the second star is read from.
void record_win(Records& records, const Level& level, const Run& won, bool assisted);

/// A digit for each star: 0 if it is not won, 1 if only with help, and 2 if unaided.
/// Empty for a cave that has no stars.
std::string stars_of(const Level& level, const Records& records);

}  // namespace rockfall

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cave/board.hpp"

namespace rockfall::bench {

/// A file of tests/conformance.
struct Case {
  Cave cave;
  std::uint32_t seed = 0;
  std::vector<std::optional<Direction>> ops;  ///< A step, or nothing for a tick.
  std::string last_snapshot;
};

/// The cases whose file names contain `group`, in order of name.
std::vector<Case> read_cases(std::string_view group);

/// 64 x 64, with 200 demons in an open hall around the player. Beside it is a shaft down which
/// 240 rocks fall, where they cannot thin the demons out.
Cave busiest_cave();

/// The same with the player safe at the top of the shaft. In a smaller pocket, the rules would see
/// that the demons need not search.
Cave busiest_cave_walled_off();

/// A cave with walls around the player, who then survives for as long as is wanted.
Cave walled_in(Cave cave);

/// Ends the program unless `condition` holds: a figure for the wrong work is worse than none.
void require(bool condition, const std::string& complaint);

}  // namespace rockfall::bench

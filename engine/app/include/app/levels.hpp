#pragma once

#include <string>
#include <vector>

#include "cave/cave.hpp"

namespace rockfall {

struct Level {
  std::string id;  ///< Its file's name without the number and the ending: `first-dig`.
  Cave cave;
};

/// The caves under levels/, in order.
std::vector<Level> built_in_levels();

}  // namespace rockfall

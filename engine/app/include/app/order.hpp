#pragma once

#include <cstdint>
#include <string>

#include "app/levels.hpp"

namespace rockfall {

/// A cave to be generated, and the id that it is to have.
struct Order {
  std::string id;
  std::uint32_t seed = 0;
  int difficulty = 1;

  /// One that belongs to no day and no expedition.
  static Order loose(std::uint32_t seed, int difficulty) {
    return {std::string(loose_prefix) + std::to_string(seed) + '-' + std::to_string(difficulty),
            seed, difficulty};
  }
};

}  // namespace rockfall

#pragma once

#include <span>

namespace rockfall::generate {

/// A kind of set piece: one idea, in every size and arrangement that its pattern allows.
struct Family {
  const char* noun;  ///< For the name of a cave.
  const char* hint;
  /// See `draw`. With a way out, a piece is a gate between two chambers; without, an alcove.
  const char* pattern;
  int least_difficulty = 1;
  int most_depth = 3;
  /// Whether the player has to keep ahead of a creature.
  bool brisk = false;
  /// Whether the pattern is mostly chance, so that only a search can tell if a piece is a puzzle.
  bool haphazard = false;
};

std::span<const Family> families();

}  // namespace rockfall::generate

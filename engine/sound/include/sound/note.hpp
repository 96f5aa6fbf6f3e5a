#pragma once

#include <cstdint>

namespace rockfall {

enum class Wave : std::uint8_t { square, triangle, sawtooth, noise };

/// One voice that starts at `gain` and dies away exponentially.
struct Note {
  Wave wave = Wave::square;
  double hz = 0;      ///< For noise, the cut-off of a high-pass filter.
  double end_hz = 0;  ///< Where the pitch slides to; the same as `hz` if it does not.
  double start_ms = 0;
  double length_ms = 0;
  double gain = 0;
  bool music = false;  ///< Music and effects have a volume each.

  friend bool operator==(const Note&, const Note&) = default;
};

}  // namespace rockfall

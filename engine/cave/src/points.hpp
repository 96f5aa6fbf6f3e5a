#pragma once

namespace rockfall::points {

inline constexpr int diamond = 5;
inline constexpr int creature_crushed = 20;
inline constexpr int spirit_caged = 25;
inline constexpr int key = 30;

}  // namespace rockfall::points

#pragma once

namespace rockfall {

/// Generated caves have a difficulty from 1 to this.
inline constexpr int max_difficulty = 10;

}  // namespace rockfall

#pragma once

#include <cstdint>

#include "play/run.hpp"

namespace rockfall {

/// Plays with good reflexes and no plan, and returns the board on which it won or gave up.
///
/// It makes for the nearest prize, pushing whatever is in the way, and looks three steps ahead so
/// as to wait or dodge rather than die. With no prize in reach it pushes, digs or waits at random.
/// `attempt` decides its ties and whims, and whether it steps every 115 ms or every 200.
Board play_greedily(const Cave& cave, std::uint32_t attempt);

}  // namespace rockfall

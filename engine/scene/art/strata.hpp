#pragma once

#include <array>
#include <cstdint>

namespace rockfall::art {

/// The colours of one set of caves. They stand in for the palette's earth, light and brick, which
/// are the classic caves' own. Earth stays dark, so that every object stands out on it.
struct Stratum {
  std::uint32_t darkest_earth;
  std::uint32_t lightest_earth;
  std::uint32_t lamplight;
  std::array<std::uint32_t, 6> brick;  ///< From mortar to sunlit edge.
};

inline constexpr auto strata = std::to_array<Stratum>({
    // Loam and mossy stone.
    {0x3a2a12, 0x8f7436, 0xe0c060, {0x14241a, 0x2a4d2c, 0x386534, 0x46793a, 0x5e9245, 0x8ab85a}},
    // Red clay and sandstone.
    {0x421f16, 0x96563a, 0xf09a62, {0x33210f, 0x7a5a2c, 0x9c7738, 0xb08a44, 0xc7a257, 0xe6c87c}},
    // Cinders, and basalt lit by embers.
    {0x34121f, 0x803447, 0xf07a5a, {0x14101c, 0x363a52, 0x474d6a, 0x525a78, 0x656f90, 0xe8763a}},
    // Slate and verdigris.
    {0x161e38, 0x46588a, 0x8fb0e8, {0x0a1f28, 0x17484f, 0x1f6064, 0x287472, 0x388c82, 0x62b8a2}},
    // Soot and amethyst.
    {0x2b2527, 0x6f6160, 0xe0b070, {0x1e0e2c, 0x4a1d5c, 0x632674, 0x782f84, 0x93409a, 0xe0a04c}},
});

}  // namespace rockfall::art

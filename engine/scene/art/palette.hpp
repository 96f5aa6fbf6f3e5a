#pragma once

#include <array>
#include <cstdint>

namespace rockfall::art {

struct Ink {
  char letter;
  std::uint32_t rgb;
};

/// Every colour that a drawing may use. The first is transparent; each ramp runs dark to light.
inline constexpr auto palette = std::to_array<Ink>({
    {'.', 0x000000},
    // Outline and glint.
    {'#', 0x0b0a14},
    {'*', 0xffffff},
    // Earth, in close steps so that a screenful stays calm.
    {'_', 0x3d2018},
    {';', 0x4b291a},
    {':', 0x58321c},
    {',', 0x643c20},
    {'-', 0x6f4526},
    {'~', 0x7b512e},
    {'^', 0x89603a},
    // Lamplight on the floor of a tunnel.
    {'+', 0xd99a55},
    // Brick, from mortar to sunlit edge.
    {'=', 0x2b1220},
    {'M', 0x6a2029},
    {'N', 0x8e2f2d},
    {'n', 0xa53d32},
    {'m', 0xbd533c},
    {'z', 0xd9784f},
    // Stone, from violet shadow to warm light.
    {'1', 0x25233a},
    {'2', 0x3e3d58},
    {'3', 0x5b5c76},
    {'4', 0x7e8095},
    {'5', 0xa4a5b0},
    {'6', 0xc9c8c6},
    {'7', 0xeeeadd},
    // Diamond cyan.
    {'D', 0x124a94},
    {'C', 0x1685c8},
    {'c', 0x25c2e8},
    {'d', 0x6cedf7},
    {'i', 0xc8fffb},
    // Gold, brass and amber.
    {'Z', 0x552c17},
    {'A', 0x9c5a1c},
    {'Y', 0xe0912a},
    {'y', 0xffc93f},
    {'a', 0xfff2a0},
    // Shell, horn and dust.
    {'L', 0x6b4c48},
    {'S', 0xa67f68},
    {'E', 0xd6b48c},
    {'e', 0xf5e0b0},
    {'s', 0xfffae4},
    // Blue steel and the pack.
    {'J', 0x16204c},
    {'K', 0x233d84},
    {'B', 0x3363bd},
    {'b', 0x5590e2},
    {'k', 0xa3cffa},
    // Alien green, and a blush.
    {'F', 0x12453c},
    {'H', 0x1e7a4c},
    {'G', 0x35ad55},
    {'g', 0x5cd964},
    {'h', 0x98f07c},
    {'f', 0xdcffb4},
    {'o', 0xf5a884},
    // Portal green.
    {'I', 0x07261f},
    {'T', 0x0e5a42},
    {'t', 0x11a566},
    {'Q', 0x35eb85},
    {'q', 0xa8ffc6},
    // Demon red.
    {'W', 0x42102e},
    {'X', 0x7c1234},
    {'R', 0xbc1f35},
    {'r', 0xee3b36},
    {'x', 0xff7d55},
    // Spirit violet, and its glare.
    {'U', 0x3a1a66},
    {'V', 0x7238b4},
    {'v', 0xa866e6},
    {'u', 0xd0a0fa},
    {'w', 0xf2dcff},
    {'P', 0xff3fa4},
});

}  // namespace rockfall::art

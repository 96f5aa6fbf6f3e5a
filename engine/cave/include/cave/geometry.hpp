#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

namespace rockfall {

/// Clockwise, which is also the order in which the rules try them.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

constexpr Direction turned(Direction from, int quarters_clockwise) {
  return static_cast<Direction>((static_cast<int>(from) + quarters_clockwise) & 3);
}

constexpr bool is_sideways(Direction direction) {
  return direction == Direction::left || direction == Direction::right;
}

/// A cell or a pixel. x grows to the right, y downwards.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

// Inside `offset_of`, this table would be built anew on the stack at every call.
inline constexpr std::array<Point, 4> direction_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Point offset_of(Direction direction) {
  return direction_offsets[static_cast<int>(direction)];
}

/// The neighbouring cell.
constexpr Point operator+(Point from, Direction direction) {
  return from + offset_of(direction);
}

/// In steps, with nothing in the way.
inline int distance(Point a, Point b) {
  return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

struct Size {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Size, Size) = default;

  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
  }
  /// The point's place in reading order.
  [[nodiscard]] constexpr int index_of(Point point) const { return (point.y * width) + point.x; }
};

}  // namespace rockfall

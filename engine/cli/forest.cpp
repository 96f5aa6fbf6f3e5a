#include <charconv>
#include <iostream>
#include <optional>

#include "commands.hpp"
#include "forest/land.hpp"

namespace rockfall::cli {
namespace {

std::optional<Spot> parse_spot(const std::string& text) {
  Spot spot;
  const char* end = text.data() + text.size();
  const auto x = std::from_chars(text.data(), end, spot.x);
  if (x.ec != std::errc{} || x.ptr == end || *x.ptr != ',') return std::nullopt;
  const auto y = std::from_chars(x.ptr + 1, end, spot.y);
  return y.ec == std::errc{} && y.ptr == end ? std::optional(spot) : std::nullopt;
}

}  // namespace

Answer forest(std::uint32_t seed, const std::string& at) {
  const auto spot = parse_spot(at);
  if (!spot) {
    std::cerr << "--at: expected X,Y, each from -2147483648 to 2147483647, not \"" << at << "\"\n";
    return Answer::unusable;
  }
  std::cout << Land(seed).text(*spot);
  return Answer::yes;
}

}  // namespace rockfall::cli

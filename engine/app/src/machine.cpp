#include "app/machine.hpp"

#include <algorithm>

namespace rockfall {
namespace {

/// Short enough for a glint to keep its rhythm, and for the music to stay ahead.
constexpr int longest_rest_ms = 50;

}  // namespace

int Machine::frame(double time) {
  game_.advance(clock_.until_frame(time));
  int changes = game_.paint() ? changed::pixels : 0;

  const auto& [image, scale, shift] = game_.frame();
  const std::tuple layout{image.pixels().data(), image.size(), scale, game_.viewport().ratio};
  if (std::exchange(layout_, layout) != layout) changes |= changed::layout;
  if (std::exchange(shift_, shift) != shift) changes |= changed::shift;
  moving_ = changes != 0;

  if (game_.has_news()) changes |= changed::news;
  if (Status status = game_.status(); status != shown_) {
    shown_ = std::move(status);
    changes |= changed::status;
  }
  return changes;
}

int Machine::rest_ms() const {
  if (!game_.animating()) return -1;
  return moving_ ? 0 : std::min(game_.calm_ms(), longest_rest_ms);
}

}  // namespace rockfall

#include "scene/shake.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scatter.hpp"
#include "scene/image.hpp"

namespace rockfall {
namespace {

constexpr double half_life_ms = 77;
constexpr double too_faint_to_see = 0.5;
constexpr int jolt_ms = 25;

int strength_of(const Event& event) {
  using enum Event::Kind;
  switch (event.kind) {
    case died: return is_loose(event.tile) ? 8 : 0;
    case crushed: return 6;
    case shattered: return 5;
    case landed: return event.count >= hard_landing_rows ? std::min(3 + (2 * event.count), 12) : 0;
    default: return 0;
  }
}

}  // namespace

void Shake::see(const Event& event, int now) {
  const int jolt = strength_of(event);
  if (jolt == 0 || jolt < strength(now)) return;
  peak_ = jolt;
  since_ = now;
}

double Shake::strength(int now) const {
  const double faded = peak_ * std::exp(std::numbers::ln2 * (since_ - now) / half_life_ms);
  return faded < too_faint_to_see ? 0 : faded;
}

Vector Shake::offset(int now) const {
  const double reach = strength(now) * tile_px / 60;
  const int jolt = (now - since_) / jolt_ms;
  const double sideways = (scatter({jolt, since_}) % 201 / 100.0) - 1;
  return {reach * sideways, jolt % 2 == 0 ? -reach : reach};
}

}  // namespace rockfall

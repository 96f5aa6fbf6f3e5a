#include "scene/ghost.hpp"

#include <algorithm>

#include "scene/hero.hpp"

namespace rockfall {

Ghost::Ghost(const Cave& cave, const RunFile& run) {
  Timeline timeline(cave, run);
  Events events;
  for (const Action& action : run.actions) {
    const int at_ms = static_cast<int>(action.at_ms);
    timeline.play_to(at_ms + 1, events);
    for (const Event& event : events.list()) {
      if (event.kind != Event::Kind::walked && event.kind != Event::Kind::won) continue;
      strides_.push_back({at_ms, event.at, timeline.run().board().facing()});
    }
    events.clear();
  }
}

std::optional<Placement> Ghost::at(int ms) const {
  const auto next = std::ranges::lower_bound(strides_, ms, {}, &Stride::at_ms);
  if (next == strides_.begin()) return std::nullopt;
  const auto& [at_ms, to, direction] = *std::prev(next);
  const int ms_to_go = std::max(0, at_ms + step_ms - ms);
  if (next == strides_.end() && ms_to_go == 0) return std::nullopt;

  const Point behind = offset_of(direction) * (tile_px * ms_to_go / step_ms);
  const Sprite pose = ms_to_go > 0 ? Hero::walking(direction, to) : Hero::standing(direction);
  return Placement{pose, (to * tile_px) - behind, Shade::ghostly};
}

}  // namespace rockfall

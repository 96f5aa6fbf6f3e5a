#pragma once

#include <optional>
#include <string>
#include <utility>

#include "save/progress.hpp"
#include "scene/forest_scene.hpp"

namespace rockfall {

/// What the cabinet says of a walk in the forest.
struct Whereabouts {
  std::uint32_t seed = 0;
  int x = 0;
  int y = 0;
  bool expedition = false;
  int diamonds = 0;
  int caves_cleared = 0;
  std::string next_cave;  ///< The nearest that is not cleared, in words.

  friend bool operator==(const Whereabouts&, const Whereabouts&) = default;
};

/// A walk in the forest as it is shown. On an expedition it also has caves, and is saved.
class Outing {
 public:
  /// Nothing is saved.
  static Outing stroll(std::uint32_t seed, Viewport viewport);
  /// Goes on with the expedition that is saved as `name`, or else starts one in this forest.
  static Outing expedition(Progress& progress, std::string name, std::uint32_t seed,
                           Viewport viewport);

  /// A cave counts once, with the most diamonds that any win has brought out of it.
  static void record_win(Progress& progress, std::string_view level_id, int diamonds);
  /// The expedition that a cave belongs to, or an empty name.
  static std::string expedition_of(std::string_view level_id);
  [[nodiscard]] std::string level_id(const Mouth& mouth) const;

  void save();
  void resize(Viewport viewport) { scene_ = ForestScene(viewport); }
  void invalidate() { scene_.invalidate(); }
  bool paint(Frame& frame);

  Walk& walk() { return walk_; }
  [[nodiscard]] const Walk& walk() const { return walk_; }
  [[nodiscard]] Whereabouts whereabouts() const;
  [[nodiscard]] Pointer pointer() const;
  /// For a player who cannot see the screen.
  [[nodiscard]] std::string surroundings() const;

 private:
  Outing(Walk walk, Viewport viewport) : walk_(std::move(walk)), scene_(viewport) {}

  [[nodiscard]] bool cleared(Spot mouth) const;
  [[nodiscard]] Point way_to_next_cave() const;

  Walk walk_;
  ForestScene scene_;
  Progress* progress_ = nullptr;  ///< Only on an expedition.
  std::string name_;
  Fields saved_;
};

}  // namespace rockfall

#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "app/levels.hpp"
#include "save/records.hpp"

namespace rockfall {

/// The caves of the cave list, and which comes after which. None is ever locked.
class Catalogue {
 public:
  /// In the order of their numbers, which puts the classic ones first.
  explicit Catalogue(std::vector<Level> built_in) : built_in_(std::move(built_in)) {}

  /// Arcade's caves.
  [[nodiscard]] std::span<const Level> classic() const;
  [[nodiscard]] std::span<const Level> campaign() const {
    return std::span(built_in_).subspan(classic().size());
  }
  /// The cave that the page or a link has brought.
  void set_guest(std::optional<Level> guest) { guest_ = std::move(guest); }

  [[nodiscard]] std::vector<const Level*> all() const;
  /// These give null if there is none.
  [[nodiscard]] const Level* find(std::string_view id) const;
  [[nodiscard]] const Level* after(const Level& level) const;
  /// Where to go on in the campaign: past the furthest that is cleared, or else to one left behind.
  [[nodiscard]] const Level* next_to_clear(const Records& records) const;

 private:
  std::vector<Level> built_in_;
  std::optional<Level> guest_;
};

}  // namespace rockfall

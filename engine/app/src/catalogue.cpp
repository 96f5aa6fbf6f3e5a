#include "app/catalogue.hpp"

#include <algorithm>

namespace rockfall {

std::span<const Level> Catalogue::classic() const {
  return std::span(built_in_).first(std::ranges::count(built_in_, 0, &Level::set));
}

std::vector<const Level*> Catalogue::all() const {
  std::vector<const Level*> list;
  if (guest_) list.push_back(&*guest_);
  for (const Level& level : built_in_) list.push_back(&level);
  return list;
}

const Level* Catalogue::find(std::string_view id) const {
  for (const Level* level : all()) {
    if (level->id == id) return level;
  }
  return nullptr;
}

const Level* Catalogue::after(const Level& level) const {
  if (level.origin() != Origin::built_in) return nullptr;
  for (const Level& other : level.set() == 0 ? classic() : campaign()) {
    if (other.number > level.number) return &other;
  }
  return nullptr;
}

const Level* Catalogue::next_to_clear(const Records& records) const {
  const Level* first = nullptr;
  const Level* past_furthest = nullptr;
  for (const Level& level : campaign()) {
    if (records.cleared(level.id)) {
      past_furthest = after(level);
    } else if (first == nullptr) {
      first = &level;
    }
  }
  return past_furthest != nullptr ? past_furthest : first;
}

}  // namespace rockfall

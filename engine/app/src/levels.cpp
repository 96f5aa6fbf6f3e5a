#include "app/levels.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "cave/cave_file.hpp"
#include "play/shorthand.hpp"

namespace rockfall {
namespace {

struct LevelFile {
  int number;
  std::string_view id;
  std::string_view text;
  std::string_view steps;
};

constexpr auto level_files = std::to_array<LevelFile>({
#include "level_files.inc"  // written by cmake/embed_levels.cmake
});

}  // namespace

Level Level::own(Cave cave) {
  std::string id = "own-" + fingerprint(cave);
  return {std::move(id), std::move(cave)};
}

std::optional<Level> Level::saved_in(const SavedGame& game) {
  const auto cave = parse_cave(game.cave);
  if (!cave) return std::nullopt;
  const auto win = parse_run(game.solution, *cave);
  return Level{game.cave_id, *cave, 0, win ? win->actions : std::vector<Action>()};
}

Origin Level::origin() const {
  if (number > 0) return Origin::built_in;
  if (id == draft_id) return Origin::draft;
  if (id.starts_with("own-")) return Origin::own;
  if (id.starts_with(daily_prefix)) return Origin::daily;
  return id.starts_with(expedition_prefix) ? Origin::expedition : Origin::generated;
}

std::string Level::label() const {
  switch (origin()) {
    case Origin::built_in: break;
    case Origin::own: return "Guest";
    case Origin::daily: return "Daily " + id.substr(id.size() - std::string_view("MM-DD").size());
    case Origin::expedition: return "Wild";
    case Origin::generated: return "New";
    case Origin::draft: return "Test";
  }
  return (set() > 0 ? std::to_string(set()) + '-' : "") + std::to_string(number % 10);
}

SavedGame Level::saved(const RunFile& run, std::optional<Arcade::Standing> arcade) const {
  if (number > 0) return {id, arcade, write_run(run, cave)};
  return {id, arcade, write_run(run, cave), write_cave(cave),
          solution.empty() ? "" : write_run({.actions = solution}, cave)};
}

std::vector<Level> built_in_levels() {
  std::vector<Level> levels;
  levels.reserve(level_files.size());
  for (const auto& [number, id, text, steps] : level_files) {
    levels.push_back({std::string(id), *parse_cave(text), number, *parse_shorthand({steps})});
  }
  return levels;
}

}  // namespace rockfall

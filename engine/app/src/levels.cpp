#include "app/levels.hpp"

#include <array>
#include <string_view>

#include "cave/cave_file.hpp"

namespace rockfall {
namespace {

struct LevelFile {
  std::string_view id;
  std::string_view text;
};

constexpr auto level_files = std::to_array<LevelFile>({
#include "level_files.inc"  // written by cmake/embed_levels.cmake
});

}  // namespace

std::vector<Level> built_in_levels() {
  std::vector<Level> levels;
  levels.reserve(level_files.size());
  for (const auto& [id, text] : level_files) levels.push_back({std::string(id), *parse_cave(text)});
  return levels;
}

}  // namespace rockfall

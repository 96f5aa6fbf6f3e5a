#include "caves.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <set>

#include "cave/cave_file.hpp"
#include "cave/trace.hpp"

namespace rockfall::bench {
namespace {

/// Takes what comes before `marker`, and the marker, from the front of `text`.
std::string take_until(std::string_view& text, std::string_view marker) {
  const auto found = text.find(marker);
  require(found != std::string_view::npos, "a case lacks \"" + std::string(marker) + '"');
  const std::string taken(text.substr(0, found));
  text.remove_prefix(found + marker.size());
  return taken;
}

Case read_case(const std::filesystem::path& path) {
  std::ifstream file(path);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  std::string_view rest = text;
  const auto cave = parse_cave(take_until(rest, "--- ops seed="));
  const auto seed = static_cast<std::uint32_t>(std::stoul(take_until(rest, "\n")));
  const auto letters = parse_ops(take_until(rest, "--- trace\n"));
  require(cave && letters, path.string() + " is not a valid case");
  take_until(rest, "\n");  // the count of ops and their hash

  Case parsed{.cave = *cave, .seed = seed, .ops = {}, .last_snapshot = std::string(rest)};
  for (const char letter : *letters) parsed.ops.push_back(direction_of(letter));
  return parsed;
}

Tile& tile_at(Cave& cave, Point point) {
  return cave.tiles[cave.size.index_of(point)];
}

/// Puts `count` of `tile` on empty cells of an area, but none close to the player.
void scatter(Cave& cave, Tile tile, int count, Point corner, Size area) {
  constexpr int head_start = 8;
  // The standard fixes what an engine yields, though not what a distribution makes of it.
  std::minstd_rand random;
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  while (count > 0) {
    const Point point = corner + Point{below(area.width), below(area.height)};
    if (cave.at(point) != Tile::empty || distance(point, cave.start) < head_start) continue;
    tile_at(cave, point) = tile;
    --count;
  }
}

}  // namespace

std::vector<Case> read_cases(std::string_view group) {
  std::set<std::filesystem::path> paths;
  for (const auto& file : std::filesystem::directory_iterator(CASES_DIR)) {
    if (file.path().filename().string().find(group) != std::string::npos) paths.insert(file.path());
  }
  require(!paths.empty(), "there is no case for " + std::string(group));
  std::vector<Case> cases;
  cases.reserve(paths.size());
  for (const auto& path : paths) cases.push_back(read_case(path));
  return cases;
}

Cave busiest_cave() {
  constexpr int side = max_cave_side;
  constexpr int shaft_width = 12;
  constexpr int hall_width = side - shaft_width - 1;

  Cave cave;
  cave.seconds = max_cave_seconds;
  cave.quota = 1;
  cave.size = {side, side};
  cave.start = {side - (hall_width / 2), side / 2};
  cave.tiles.resize(cave.size.area(), Tile::empty);
  for (int y = 0; y < side; ++y) tile_at(cave, {shaft_width, y}) = Tile::wall;
  scatter(cave, Tile::rock, 240, {0, 3}, {shaft_width, side / 2});
  scatter(cave, Tile::demon, 200, {shaft_width + 1, 0}, {hall_width, side});
  return cave;
}

Cave busiest_cave_walled_off() {
  Cave cave = busiest_cave();
  cave.start = {0, 0};
  return cave;
}

Cave walled_in(Cave cave) {
  for (const Direction direction : directions) tile_at(cave, cave.start + direction) = Tile::wall;
  return cave;
}

void require(bool condition, const std::string& complaint) {
  if (condition) return;
  std::fprintf(stderr, "%s\n", complaint.c_str());
  std::exit(EXIT_FAILURE);
}

}  // namespace rockfall::bench

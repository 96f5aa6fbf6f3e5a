#include "support.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "cave/trace.hpp"

namespace rockfall {

Cave cave_of(const Rows& rows, int quota, int seconds) {
  Cave cave;
  cave.name = "Test";
  cave.hint = "A hint.";
  cave.quota = quota;
  cave.seconds = seconds;
  cave.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for (int y = 0; y < cave.size.height; ++y) {
    for (int x = 0; x < cave.size.width; ++x) {
      const char glyph = rows[y].at(x);
      if (glyph == player_glyph) cave.start = {x, y};
      cave.tiles.push_back(tile_of(glyph).value_or(Tile::empty));
    }
  }
  return cave;
}

Board board_of(const Rows& rows, int quota, std::uint32_t seed) {
  return {cave_of(rows, quota), seed};
}

std::vector<Event> play(Board& board, std::string_view ops) {
  Events events;
  for (const char op : ops) {
    EXPECT_TRUE(board.playing()) << "play ended before the ops did";
    apply_op(board, op, events);
  }
  return events.list();
}

std::vector<std::string> rows_of(const Board& board) {
  std::istringstream text(snapshot(board));
  std::vector<std::string> rows;
  std::string row;
  std::getline(text, row);
  while (std::getline(text, row)) {
    std::ranges::replace(row, ' ', '_');
    rows.push_back(row);
  }
  return rows;
}

::testing::Matcher<const Board&> LooksLike(const Rows& rows) {
  return ::testing::ResultOf(rows_of, std::vector<std::string>(rows.begin(), rows.end()));
}

std::string read_project_file(const std::string& path) {
  const std::ifstream file(PROJECT_DIR "/" + path, std::ios::binary);
  EXPECT_TRUE(file.is_open()) << path;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void PrintTo(const Board& board, std::ostream* out) {
  *out << '\n' << snapshot(board);
}

void PrintTo(Point point, std::ostream* out) {
  *out << '(' << point.x << ", " << point.y << ')';
}

}  // namespace rockfall

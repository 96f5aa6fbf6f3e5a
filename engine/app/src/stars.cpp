#include "app/stars.hpp"

#include <algorithm>

#include "play/replay.hpp"

namespace rockfall {
namespace {

constexpr int spare_percent = 25;
constexpr int spare_ms = 2000;

bool has_stars(const Level& level) {
  return level.origin() == Origin::built_in && !level.solution.empty();
}

/// Wins with every diamond are recorded under this too, as if it were a cave.
std::string full_haul_id(const Level& level) {
  return level.id + "/all";
}

char grade(const Records& records, const std::string& id, int under_ms) {
  const auto earned = [&](bool assisted) {
    const auto best = records.cave(id, assisted);
    return best && best->time_ms < under_ms;
  };
  if (earned(false)) return '2';
  return earned(true) ? '1' : '0';
}

}  // namespace

int par_ms(const Level& level) {
  if (!has_stars(level)) return 0;
  const int run_ms = std::max(static_cast<int>(level.solution.back().at_ms),
                              static_cast<int>(level.solution.size() - 1) * easy_pace_ms);
  return ((run_ms * (100 + spare_percent) / 100) + spare_ms + 999) / 1000 * 1000;
}

int par_diamonds(const Level& level) {
  if (!has_stars(level)) return 0;
  return replay(level.cave, {.actions = level.solution})->run.board().collected();
}

void record_win(Records& records, const Level& level, const Run& won, bool assisted) {
  const Best win{won.time_taken_ms(), won.score()};
  records.add_win(level.id, assisted, win);
  const int wanted = par_diamonds(level);
  if (wanted > level.cave.quota && won.board().collected() >= wanted) {
    records.add_win(full_haul_id(level), assisted, win);
  }
}

std::string stars_of(const Level& level, const Records& records) {
  if (!has_stars(level)) return "";
  constexpr int any_time_ms = max_cave_ms + 1;
  const char cleared = grade(records, level.id, any_time_ms);
  const bool needs_more = cleared != '0' && par_diamonds(level) > level.cave.quota;
  return {cleared, needs_more ? grade(records, full_haul_id(level), any_time_ms) : cleared,
          grade(records, level.id, par_ms(level))};
}

}  // namespace rockfall

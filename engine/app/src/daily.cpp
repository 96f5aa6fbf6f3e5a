#include "app/daily.hpp"

#include <array>

#include "app/levels.hpp"

namespace rockfall {
namespace {

constexpr std::array difficulty_from_monday{1, 3, 4, 5, 7, 8, 10};

std::string two_digits(unsigned number) {
  return (number < 10 ? "0" : "") + std::to_string(number);
}

bool daily_cleared(const Records& records, Day day) {
  return records.cleared(daily_order(day).id);
}

}  // namespace

Order daily_order(Day day) {
  const std::chrono::year_month_day date(day);
  const auto year = static_cast<unsigned>(int{date.year()});
  const unsigned month{date.month()};
  const unsigned day_of_month{date.day()};
  return {std::string(daily_prefix) + std::to_string(year) + '-' + two_digits(month) + '-' +
              two_digits(day_of_month),
          (year * 10'000) + (month * 100) + day_of_month,
          difficulty_from_monday[std::chrono::weekday(day).iso_encoding() - 1]};
}

int daily_streak(const Records& records, Day today) {
  constexpr std::chrono::days one{1};
  int streak = 0;
  for (Day day = daily_cleared(records, today) ? today : today - one; daily_cleared(records, day);
       day -= one) {
    ++streak;
  }
  return streak;
}

std::string daily_result(const Records& records, const std::string& id, int streak) {
  const auto unaided = records.cave(id, false);
  const auto best = unaided ? unaided : records.cave(id, true);
  if (!best) return "";
  const auto tenths = static_cast<unsigned>(best->time_ms / 100);
  return "Rockfall daily " + id.substr(daily_prefix.size()) + "\n💎 " +
         std::to_string(best->score) + " points in " + std::to_string(tenths / 600) + ':' +
         two_digits(tenths / 10 % 60) + '.' + std::to_string(tenths % 10) +
         (unaided ? ", unaided" : ", with help") + "\nStreak " + std::to_string(streak);
}

}  // namespace rockfall

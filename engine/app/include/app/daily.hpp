#pragma once

#include <chrono>
#include <string>

#include "app/order.hpp"
#include "save/records.hpp"

namespace rockfall {

/// A date on the player's own calendar.
using Day = std::chrono::sys_days;

/// The same for everyone: easy on Monday, and hard by Sunday.
Order daily_order(Day day);
bool daily_cleared(const Records& records, Day day);

/// Days in a row whose cave has been cleared. Today's is not missed until the day is over.
int daily_streak(const Records& records, Day today);

/// A few lines to send to a friend, which give nothing of the cave away.
std::string daily_result(const Level& level, const Run& win, bool assisted, int streak);

}  // namespace rockfall

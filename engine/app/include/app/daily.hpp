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

/// Days in a row whose cave has been cleared. Today's is not missed until the day is over.
int daily_streak(const Records& records, Day today);

/// A few lines to send to a friend, about the best win of the daily `id`. Empty if it has none.
std::string daily_result(const Records& records, const std::string& id, int streak);

}  // namespace rockfall

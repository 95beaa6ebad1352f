// Days as numbers, counted from 1970-01-01, and as YYYY-MM-DD.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams {

// Nothing for any other text, or for a day that does not exist.
std::optional<int> dayNumberOf(std::string_view date);

std::string dateOfDay(int day);

// The first day of its week.
int mondayOf(int day);

}  // namespace yams

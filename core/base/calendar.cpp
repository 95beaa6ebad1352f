#include "core/base/calendar.hpp"

#include <chrono>

#include <fmt/format.h>

#include "core/base/parse.hpp"

namespace yams {

std::optional<int> dayNumberOf(std::string_view date) {
  if (date.size() != 10 || date[4] != '-' || date[7] != '-') return std::nullopt;
  const auto part = [&](int at, int size) {
    return parseInteger<int>(date.substr(at, size)).value_or(0);
  };
  const auto day = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  if (!day.ok()) return std::nullopt;
  return static_cast<int>(std::chrono::sys_days(day).time_since_epoch().count());
}

std::string dateOfDay(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

int mondayOf(int day) {
  const std::chrono::weekday weekday{std::chrono::sys_days(std::chrono::days(day))};
  return day - static_cast<int>((weekday - std::chrono::Monday).count());
}

}  // namespace yams

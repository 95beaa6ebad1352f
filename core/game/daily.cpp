#include "core/game/daily.hpp"

#include <string_view>

#include "core/base/calendar.hpp"

namespace yams {
namespace {

constexpr std::string_view kDailyCode = "yams-daily";

Seed seedOfDay(int day) { return derive(0x6461696c79, day); }  // "daily" in ASCII.

}  // namespace

Setup asDaily(Setup setup) {
  setup.code = kDailyCode;
  setup.seed = seedOfDay(dayNumberOf(setup.date).value_or(0));
  return setup;
}

bool isDaily(const Setup& setup) {
  if (setup.code != kDailyCode || setup.players.size() != 1) return false;
  const std::optional<int> day = dayNumberOf(setup.date);
  return day && setup.seed == seedOfDay(*day);
}

}  // namespace yams

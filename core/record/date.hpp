// Dates as programs and people write them: "18-09-2025", "2024/01/31", "31 Jan 2024", with a time
// or not. The day comes before the month unless that is impossible.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams::record {

struct Date {
  std::string iso;         // YYYY-MM-DD.
  bool ambiguous = false;  // With the month first, it would be another date.
};

std::optional<Date> readDate(std::string_view text);

}  // namespace yams::record

#include "core/record/date.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::record {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kShortestMonthName = 3;
constexpr int kCentury = 2000;

constexpr std::array<std::array<std::string_view, 2>, 12> kMonths{{
    {"january", "janvier"},
    {"february", "fevrier"},
    {"march", "mars"},
    {"april", "avril"},
    {"may", "mai"},
    {"june", "juin"},
    {"july", "juillet"},
    {"august", "aout"},
    {"september", "septembre"},
    {"october", "octobre"},
    {"november", "novembre"},
    {"december", "decembre"},
}};

struct Parts {
  std::vector<std::string_view> numbers;
  std::optional<int> namedMonth;
};

std::optional<int> monthNamed(std::string_view word) {
  const std::string start = folded(word);
  for (std::size_t i = 0; i < kMonths.size() && start.size() >= kShortestMonthName; ++i) {
    if (kMonths[i][0].starts_with(start) || kMonths[i][1].starts_with(start)) return i + 1;
  }
  return std::nullopt;
}

// Numbers beside a colon are a time, and words that name no month are weekdays and the like.
Parts partsOf(std::string_view text) {
  Parts parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool isNumber = kDigits.find(text[start]) != std::string_view::npos;
    end = isNumber ? text.find_first_not_of(kDigits, start)
                   : text.find_first_of("0123456789 ", start + 1);
    end = std::min(end, text.size());
    const std::string_view part = text.substr(start, end - start);
    const bool isTime = text.substr(0, start).ends_with(':') || text.substr(end).starts_with(':');
    if (isNumber && !isTime) parts.numbers.push_back(part);
    if (const auto month = isNumber ? std::nullopt : monthNamed(part)) parts.namedMonth = month;
  }
  return parts;
}

// As in 03/12/2024. A word beside such a date is no month: "mar." is Tuesday in French.
bool areJoined(const std::vector<std::string_view>& numbers) {
  const auto joinsNext = [&](std::size_t i) {
    const char* gap = numbers[i].data() + numbers[i].size();
    return gap + 1 == numbers[i + 1].data() && *gap != ' ';
  };
  return numbers.size() >= 3 && joinsNext(0) && joinsNext(1);
}

int valueOf(std::string_view digits) { return parseInteger<int>(digits).value_or(0); }

std::optional<Date> dateOf(std::string_view yearDigits, int month, int day) {
  if (yearDigits.size() != 2 && yearDigits.size() != 4) return std::nullopt;
  const int year = valueOf(yearDigits) + (yearDigits.size() == 2 ? kCentury : 0);
  const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const std::array days{31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  if (month < 1 || month > 12 || day < 1 || day > days[month - 1]) return std::nullopt;
  return Date{fmt::format("{:04}-{:02}-{:02}", year, month, day)};
}

}  // namespace

std::optional<Date> readDate(std::string_view text) {
  const auto [numbers, namedMonth] = partsOf(text);
  if (numbers.empty()) return std::nullopt;
  const std::string_view first = numbers[0];
  if (first.size() == 8) {
    return dateOf(first.substr(0, 4), valueOf(first.substr(4, 2)), valueOf(first.substr(6)));
  }
  const bool yearFirst = first.size() == 4;
  if (namedMonth && numbers.size() >= 2 && !areJoined(numbers)) {
    return dateOf(numbers[yearFirst ? 0 : 1], *namedMonth, valueOf(numbers[yearFirst ? 1 : 0]));
  }
  if (numbers.size() < 3) return std::nullopt;
  if (yearFirst) return dateOf(first, valueOf(numbers[1]), valueOf(numbers[2]));

  auto dayFirst = dateOf(numbers[2], valueOf(numbers[1]), valueOf(first));
  auto monthFirst = dateOf(numbers[2], valueOf(first), valueOf(numbers[1]));
  if (!dayFirst) return monthFirst;
  const auto differs = [&](const std::optional<Date>& other) {
    return other && other->iso != dayFirst->iso;
  };
  dayFirst->ambiguous =
      differs(monthFirst) || differs(dateOf(first, valueOf(numbers[1]), valueOf(numbers[2])));
  return dayFirst;
}

}  // namespace yams::record

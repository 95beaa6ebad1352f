#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace yams {

// The decimal number that is the whole of `text`, if it fits the type.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text) {
  Integer value{};
  const char* const end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, value);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return value;
}

}  // namespace yams

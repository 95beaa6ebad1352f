#include "core/text/phrase.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/text/catalogue.hpp"

namespace yams::text {

std::string_view Phrase::translated(Language language) const {
  const std::string_view text = translationOf(language, context_, english_, 0);
  return text.empty() ? english_ : text;
}

std::string Phrase::fill(std::string_view text, fmt::format_args arguments) {
  return fmt::vformat(text, arguments);
}

std::string_view Counted::in(Language language, long long count) const {
  const int form = pluralFormOf(language, count);
  if (one.context_ == nullptr) return (form == 0 ? one : many).in(language);
  const std::string_view text = translationOf(language, one.context_, one.english_, form);
  if (!text.empty()) return text;
  return (pluralFormOf(Language::English, count) == 0 ? one : many).english_;
}

std::string decimal(Language language, double value, int digits) {
  constexpr Phrase kPoint = trIn("decimal separator", ".");
  long long unit = 1;
  for (int i = 0; i < digits; ++i) unit *= 10;
  const long long rounded = std::llround(value * static_cast<double>(unit));
  const long long size = std::abs(rounded);
  std::string number = fmt::format("{}{}", rounded < 0 ? "-" : "", size / unit);
  if (digits == 0) return number;
  return fmt::format("{}{}{:0{}}", number, kPoint.in(language), size % unit, digits);
}

}  // namespace yams::text

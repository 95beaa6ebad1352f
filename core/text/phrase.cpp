#include "core/text/phrase.hpp"

#include <cmath>

namespace yams::text {

std::string_view idOf(Language language) { return Phrase("en", "fr").in(language); }

Language languageOf(std::string_view locale) {
  const std::string_view code = locale.substr(0, locale.find_first_of("-_.@:"));
  return code == idOf(Language::French) ? Language::French : Language::English;
}

std::string Phrase::format(Language language, fmt::format_args arguments) const {
  return fmt::vformat(in(language), arguments);
}

std::string decimal(Language language, double value, int digits) {
  long long unit = 1;
  for (int i = 0; i < digits; ++i) unit *= 10;
  const long long rounded = std::llround(value * static_cast<double>(unit));
  const long long size = std::abs(rounded);
  std::string number = fmt::format("{}{}", rounded < 0 ? "-" : "", size / unit);
  if (digits == 0) return number;
  return fmt::format("{}{}{:0{}}", number, Phrase(".", ",").in(language), size % unit, digits);
}

}  // namespace yams::text

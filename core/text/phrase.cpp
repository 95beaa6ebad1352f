#include "core/text/phrase.hpp"

#include <algorithm>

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
  std::string number = fmt::format("{:.{}f}", value, digits);
  if (number.find_first_not_of("-0.") == std::string::npos && number.front() == '-') {
    number.erase(0, 1);
  }
  if (language == Language::French) std::replace(number.begin(), number.end(), '.', ',');
  return number;
}

}  // namespace yams::text

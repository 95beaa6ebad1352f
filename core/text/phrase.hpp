// A message in both of the product's languages.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace yams::text {

enum class Language { English, French };

// "en" or "fr".
std::string_view idOf(Language language);

// French for "fr", "fr-CA" or "fr_FR.UTF-8", and English for anything else.
Language languageOf(std::string_view locale);

// Arguments are numbered, as in "{0}" or "{1:.2f}", since the languages order them differently.
// A constexpr phrase whose two texts take different arguments does not compile.
class Phrase {
 public:
  constexpr Phrase(std::string_view english, std::string_view french)
      : english_(english), french_(french) {
    if (argumentsOf(english) != argumentsOf(french)) {
      throw std::logic_error("the two texts of a phrase take different arguments");
    }
  }

  // The text as written, for a phrase with no argument.
  constexpr std::string_view in(Language language) const {
    return language == Language::French ? french_ : english_;
  }

  template <class... Arguments>
  std::string operator()(Language language, const Arguments&... arguments) const {
    return format(language, fmt::make_format_args(arguments...));
  }

 private:
  static constexpr unsigned argumentsOf(std::string_view text) {
    unsigned used = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
      if (text[i - 1] == '{' && text[i] >= '0' && text[i] <= '9') used |= 1U << (text[i] - '0');
    }
    return used;
  }

  std::string format(Language language, fmt::format_args arguments) const;

  std::string_view english_;
  std::string_view french_;
};

inline constexpr Phrase kLabelled{"{0}: {1}", "{0} : {1}"};

// A phrase whose wording follows a count, which is its argument {0}.
struct Counted {
  Phrase one;
  Phrase many;

  template <class... Arguments>
  std::string operator()(Language language, long long count, const Arguments&... arguments) const {
    const bool singular = count == 1 || (count == 0 && language == Language::French);
    return (singular ? one : many)(language, count, arguments...);
  }
};

// "80.94" in English and "80,94" in French.
std::string decimal(Language language, double value, int digits);

}  // namespace yams::text

// A message for users: English in the source, and its translations in the catalogues of po/.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

#include "core/text/language.hpp"

namespace yams::text {

// A bit for each of {0} to {9} that the text holds.
constexpr unsigned placeholdersOf(std::string_view text) {
  unsigned used = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i - 1] == '{' && text[i] >= '0' && text[i] <= '9') used |= 1U << (text[i] - '0');
  }
  return used;
}

// Arguments are numbered, as in "{0}", since languages order them differently.
class Phrase {
 public:
  constexpr Phrase() = default;

  // A caller's own phrase, which no catalogue holds; ours are made by tr(). If it is constexpr and
  // its two texts take different arguments, it does not compile.
  constexpr Phrase(std::string_view english, std::string_view french)
      : english_(english), french_(french) {
    if (placeholdersOf(english) != placeholdersOf(french)) {
      throw std::logic_error("the two texts of a phrase take different arguments");
    }
  }

  // The text as written, for a phrase with no argument.
  constexpr std::string_view in(Language language) const {
    if (language == Language::English) return english_;
    if (context_ != nullptr && (french_.empty() || !std::is_constant_evaluated())) {
      return translated(language);
    }
    return language == Language::French ? french_ : english_;
  }

  template <class... Arguments>
  std::string operator()(Language language, const Arguments&... arguments) const {
    return fill(in(language), fmt::make_format_args(arguments...));
  }

  // For the phrases of released headers, whose French a caller may ask for in a constant.
  constexpr Phrase releasedWith(std::string_view french) const {
    Phrase phrase = *this;
    phrase.french_ = french;
    return phrase;
  }

 private:
  friend struct Counted;
  friend constexpr Phrase trIn(const char* context, std::string_view english);

  std::string_view translated(Language language) const;
  static std::string fill(std::string_view text, fmt::format_args arguments);

  std::string_view english_;
  std::string_view french_;
  const char* context_ = nullptr;  // Null where no catalogue holds the phrase.
};

// A phrase whose wording follows a count, which is its argument {0}.
struct Counted {
  Phrase one;
  Phrase many;

  // The text as written for this count.
  std::string_view in(Language language, long long count) const;

  template <class... Arguments>
  std::string operator()(Language language, long long count, const Arguments&... arguments) const {
    return Phrase::fill(in(language, count), fmt::make_format_args(count, arguments...));
  }
};

// The build looks for these three calls, and fails if a catalogue lacks one of their texts.
// A context tells apart the senses of one English text.
constexpr Phrase trIn(const char* context, std::string_view english) {
  Phrase phrase;
  phrase.english_ = english;
  phrase.context_ = context;
  return phrase;
}
constexpr Phrase tr(std::string_view english) { return trIn("", english); }
constexpr Counted plural(std::string_view one, std::string_view many) {
  return {tr(one), tr(many)};
}

inline constexpr Phrase kLabelled = tr("{0}: {1}").releasedWith("{0}\u00A0: {1}");

// "80.94" in English and "80,94" in French.
std::string decimal(Language language, double value, int digits);

}  // namespace yams::text

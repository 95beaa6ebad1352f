// The catalogues as one sorted table. The module replaces this file, so it defines nothing else.
#include <algorithm>
#include <array>
#include <initializer_list>
#include <iterator>
#include <stdexcept>
#include <tuple>

#include "core/text/catalogue.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {
namespace {

// The most that any language has, which is Arabic's.
constexpr std::size_t kMaxPluralForms = 6;

struct Translation {
  // A translation with other placeholders than its English does not compile. A counted one may
  // leave out the count.
  constexpr Translation(int languageIndex, const char* sense, const char* one, const char* many,
                        std::initializer_list<const char*> texts)
      : language(static_cast<Language>(languageIndex)), context(sense), english(one) {
    const unsigned optional = *many == '\0' ? 0 : 1;
    const unsigned expected = placeholdersOf(one) | placeholdersOf(many) | optional;
    auto form = forms.begin();
    for (const char* text : texts) {
      if ((placeholdersOf(text) | optional) != expected) {
        throw std::logic_error("this translation's placeholders differ from the English ones");
      }
      *form++ = text;
    }
  }

  constexpr auto key() const { return std::tuple(language, english, context); }

  Language language;
  std::string_view context;
  std::string_view english;
  std::array<const char*, kMaxPluralForms> forms{};
};

// In the order of key(), which is gettext's.
constexpr Translation kTranslations[] = {
#include "translations.inc"
};

}  // namespace

std::string_view translationOf(Language language, std::string_view context,
                               std::string_view english, int form) {
  const auto wanted = std::tuple(language, english, context);
  const Translation* found =
      std::partition_point(std::begin(kTranslations), std::end(kTranslations),
                           [&](const Translation& entry) { return entry.key() < wanted; });
  if (found == std::end(kTranslations) || found->key() != wanted) return {};
  const char* text = found->forms.at(static_cast<std::size_t>(form));
  return text == nullptr ? std::string_view() : text;
}

}  // namespace yams::text

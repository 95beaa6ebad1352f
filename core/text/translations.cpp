// The catalogues as one sorted table. The module replaces this file, so it defines nothing else.
#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>
#include <utility>

#include "core/text/catalogue.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {
namespace {

// The most that any language has, which is Arabic's.
constexpr std::size_t kMaxPluralForms = 6;

// A translation has the placeholders of its English, and no stray brace. A counted one may leave
// out the count.
template <class... Forms>
constexpr bool placeholdersAgree(std::string_view one, std::string_view many, Forms... forms) {
  const unsigned optional = many.empty() ? 0 : 1;
  const auto signatureOf = [&](std::string_view text) {
    int others = 0;
    for (std::size_t i = text.find('{'); i != std::string_view::npos; i = text.find('{', i + 1)) {
      const bool numbered = i + 2 < text.size() && text[i + 1] >= '0' && text[i + 1] <= '9' &&
                            (text[i + 2] == '}' || text[i + 2] == ':');
      if (!numbered) ++others;
    }
    return std::pair(placeholdersOf(text) | optional, others);
  };
  const auto expected = signatureOf(many.empty() ? one : many);
  return ((signatureOf(forms) == expected) && ...);
}
#include "placeholders.inc"

struct Translation {
  int language;
  const char* context;
  const char* english;
  std::array<const char*, kMaxPluralForms> forms;

  auto key() const {
    return std::tuple(static_cast<Language>(language), std::string_view(english),
                      std::string_view(context));
  }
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

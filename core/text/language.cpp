#include "core/text/language.hpp"

#include <array>
#include <cstdlib>
#include <iterator>

#include "core/text/catalogue.hpp"

namespace yams::text {
namespace {

struct LanguageRules {
  std::string_view id;
  int (*pluralForm)(long long n);
};

constexpr LanguageRules kLanguageRules[] = {
    {"en", [](long long n) -> int { return n != 1; }},
#include "languages.inc"
};

constexpr const LanguageRules& rulesOf(Language language) {
  return kLanguageRules[static_cast<std::size_t>(language)];
}
static_assert(rulesOf(Language::French).id == "fr");

constexpr auto kEveryLanguage = [] {
  std::array<Language, std::size(kLanguageRules)> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Language>(i);
  return all;
}();

}  // namespace

constinit const std::span<const Language> kLanguages = kEveryLanguage;

std::string_view idOf(Language language) { return rulesOf(language).id; }

Language languageOf(std::string_view locale) {
  const std::string_view code = locale.substr(0, locale.find_first_of("-_.@:"));
  for (const Language language : kLanguages) {
    if (idOf(language) == code) return language;
  }
  return Language::English;
}

int pluralFormOf(Language language, long long count) {
  return rulesOf(language).pluralForm(std::abs(count));
}

}  // namespace yams::text

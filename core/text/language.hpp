// The languages of the product: English, and one for each catalogue in po/.
#pragma once

#include <span>
#include <string_view>

namespace yams::text {

// The languages that callers may name. Those of other catalogues take the next values.
enum class Language { English, French };

// All of them, English first.
extern const std::span<const Language> kLanguages;

// "en", or the name of a catalogue, such as "fr".
std::string_view idOf(Language language);

// French for "fr", "fr-CA" or "fr_FR.UTF-8", and English for a language with no catalogue.
Language languageOf(std::string_view locale);

}  // namespace yams::text

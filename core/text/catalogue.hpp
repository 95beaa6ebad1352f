// What the catalogues in po/ give, once they are compiled.
#pragma once

#include <string_view>

#include "core/text/language.hpp"

namespace yams::text {

// Which of a counted phrase's wordings the language uses for this count, from 0.
int pluralFormOf(Language language, long long count);

// Empty where the catalogue has none. The WASM module defines its own, which asks the page.
std::string_view translationOf(Language language, std::string_view context,
                               std::string_view english, int form);

}  // namespace yams::text

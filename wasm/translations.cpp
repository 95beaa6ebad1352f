// Stands in for core/text/translations.cpp, which the linker then leaves out. The binary holds no
// catalogue, so that a page loads only the one in use.
#include <string>
#include <unordered_map>

#include <emscripten.h>
#include <fmt/format.h>

#include "core/text/catalogue.hpp"

// clang-format off
// A text to free, or null.
EM_JS(char*, yams_translation, (const char* language, const char* key, int form), {
  const catalogue = YAMS_CATALOGUES[UTF8ToString(language)];
  const forms = catalogue && catalogue.texts[UTF8ToString(key)];
  if (!forms) return 0;
  const size = lengthBytesUTF8(forms[form]) + 1;
  const address = _malloc(size);
  stringToUTF8(forms[form], address, size);
  return address;
})
// clang-format on

namespace yams::text {

std::string_view translationOf(Language language, std::string_view context,
                               std::string_view english, int form) {
  static std::unordered_map<std::string, const char*> fetched;
  const std::string id(idOf(language));
  const std::string key = fmt::format("{}|{}", context, english);
  const char*& text = fetched[fmt::format("{}{}|{}", id, form, key)];
  if (text == nullptr) text = yams_translation(id.c_str(), key.c_str(), form);
  return text == nullptr ? std::string_view() : text;
}

}  // namespace yams::text

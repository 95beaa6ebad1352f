#include "core/base/name_key.hpp"

#include "core/base/unicode.hpp"

namespace yams {
namespace {

constexpr std::u32string_view kSpacesInNames = U" \t\r\n\u00A0\u202F\u3000";

// Each variant, and the character that stands for it. A capital I or Σ has two small letters.
constexpr std::u32string_view kVariants = U"’‘ʼ`‐‑–ıς";
constexpr std::u32string_view kUsualForms = U"''''---iσ";
static_assert(kVariants.size() == kUsualForms.size());

// Soft hyphens, joiners, marks of direction, and the selectors of an emoji's style.
constexpr bool isInvisible(char32_t c) {
  return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2060 && c <= 0x206F) || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

}  // namespace

std::string tidyName(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const char32_t c = lowerCase(takeCharacter(name).value_or(kReplacementCharacter));
    if (kSpacesInNames.find(c) != std::u32string_view::npos) {
      if (!key.ends_with(' ')) key += ' ';
    } else if (!isInvisible(c)) {
      const std::size_t variant = kVariants.find(c);
      appendUtf8(key, variant == std::u32string_view::npos ? c : kUsualForms[variant]);
    }
  }
  return std::string(trimmed(key));
}

}  // namespace yams

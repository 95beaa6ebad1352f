#include "native_cli/console/screen/ascii.hpp"

#include "core/base/unicode.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

constexpr std::u32string_view kSigns = U"─━│┃╭╮╰╯┏┓┗┛●○·…–−×«»’‹›▸←→↑↓★≈\u00A0";
constexpr std::string_view kStandIns = "-=|#++++####o...--x\"\"'<>><>^v*~ ";
static_assert(kSigns.size() == kStandIns.size());

char standInFor(char32_t character, std::string_view bytes) {
  if (character < 0x80) return static_cast<char>(character);
  if (const std::size_t place = kSigns.find(character); place != std::u32string_view::npos) {
    return kStandIns[place];
  }
  const std::string base = folded(bytes);
  if (base.size() != 1) return '?';
  return character < U'ß' ? static_cast<char>(base.front() - 'a' + 'A') : base.front();
}

}  // namespace

std::string toAscii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = takeCharacter(text).value_or(kReplacementCharacter);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    ascii.append(widthOf(bytes), standInFor(character, bytes));
  }
  return ascii;
}

}  // namespace yams::cli

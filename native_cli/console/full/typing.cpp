#include "native_cli/console/full/typing.hpp"

#include <cstddef>
#include <string_view>

#include "core/base/unicode.hpp"

namespace yams::cli {

void typeInto(std::string& field, char32_t character) {
  constexpr std::size_t kLongestTypedName = 200;
  if (field.size() < kLongestTypedName) appendUtf8(field, character);
}

void eraseLastCharacter(std::string& field) {
  std::size_t lastStart = 0;
  for (std::string_view rest = field; !rest.empty(); takeCharacter(rest)) {
    lastStart = field.size() - rest.size();
  }
  field.resize(lastStart);
}

}  // namespace yams::cli

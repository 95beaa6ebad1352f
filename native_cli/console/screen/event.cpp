#include "native_cli/console/screen/event.hpp"

#include <string_view>

namespace yams::cli {

int Event::digit() const {
  // The top row from 0 to 9: shifted, French and Belgian.
  for (const std::u32string_view row : {U"0123456789", U"à&é\"'(-è_ç", U"à&é\"'(§è!ç"}) {
    const std::size_t place = row.find(character);
    if (place != std::u32string_view::npos) return static_cast<int>(place);
  }
  return -1;
}

}  // namespace yams::cli

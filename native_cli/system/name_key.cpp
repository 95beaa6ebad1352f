#include "native_cli/system/name_key.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "core/base/name_key.hpp"

namespace yams::cli {

std::string nameKey(std::string_view name) {
  constexpr auto kNfkcAndCaseFolding =
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                             std::ssize(name), &bytes, kNfkcAndCaseFolding);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  if (size < 0) return tidyName(name);  // It is not UTF-8.
  return tidyName({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)});
}

}  // namespace yams::cli

#include "native_cli/system/entropy.hpp"

#include <cerrno>
#include <system_error>

#include <unistd.h>

namespace yams::cli {

std::uint64_t secureRandom() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  return bits;
}

}  // namespace yams::cli

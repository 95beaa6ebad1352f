#include "native_cli/system/entropy.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

namespace yams::cli {

std::uint64_t secureRandom() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  return bits;
}

std::string secureHex(std::size_t bytes) {
  std::string hex;
  while (hex.size() < 2 * bytes) hex += fmt::format("{:016x}", secureRandom());
  return hex;
}

}  // namespace yams::cli

#include "core/game/draw.hpp"

#include "core/base/sha256.hpp"

namespace yams {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

Digest digestOfHex(std::string_view hex) {
  std::string bytes;
  for (std::size_t i = 0; i + 1 < hex.size(); i += 2) {
    bytes += static_cast<char>(kHexDigits.find(hex[i]) << 4 | kHexDigits.find(hex[i + 1]));
  }
  return sha256Of(bytes);
}

}  // namespace

std::optional<std::string> hexOfSize(std::size_t bytes, std::string_view text) {
  if (text.size() != 2 * bytes) return std::nullopt;
  std::string hex(text);
  for (char& digit : hex) {
    if (digit >= 'A' && digit <= 'F') digit += 'a' - 'A';
    if (kHexDigits.find(digit) == std::string_view::npos) return std::nullopt;
  }
  return hex;
}

std::string commitmentTo(std::string_view secret) {
  std::string hex;
  for (const std::uint8_t byte : digestOfHex(secret)) {
    hex += {kHexDigits[byte >> 4], kHexDigits[byte & 0xf]};
  }
  return hex;
}

Seed seedOf(const Draw& draw) {
  std::string all = draw.secret;
  for (const std::string& nonce : draw.nonces) all += nonce;
  const Digest digest = digestOfHex(all);
  Seed seed = 0;
  for (std::size_t i = 0; i < sizeof seed; ++i) seed = seed << 8 | digest[i];
  return seed;
}

}  // namespace yams

// Dice that nobody picks. A table's server commits to a secret, each player then adds a nonce, and
// the game's seed is a hash of them all. Bytes are in lower-case hexadecimal.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/random.hpp"

namespace yams {

inline constexpr std::size_t kSecretBytes = 32;
inline constexpr std::size_t kCommitmentBytes = 32;
inline constexpr std::size_t kNonceBytes = 16;

// Until the game ends, all but the server know the commitment alone.
struct Draw {
  std::string commitment;
  std::string secret = {};
  std::vector<std::string> nonces = {};  // By seat.

  bool isRevealed() const { return !secret.empty(); }

  bool operator==(const Draw&) const = default;
};

// The text in lower case, if it is just so many bytes in hexadecimal.
std::optional<std::string> hexOfSize(std::size_t bytes, std::string_view text);

std::string commitmentTo(std::string_view secret);

// For a draw that is revealed.
Seed seedOf(const Draw& draw);

}  // namespace yams

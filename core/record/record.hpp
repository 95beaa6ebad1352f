// A clean record: what a file claims, in one shape, whatever shape the file had. Whether the
// claims are true is the verifier's business.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/yams/match.hpp"

namespace yams::record {

// The value of `parameters.format` that we write, and the highest that we read.
inline constexpr int kFormatVersion = 1;

inline constexpr std::size_t kMaxBytes = std::size_t{1} << 20;
inline constexpr int kMaxDepth = 32;

// A value in the document that the record was read from. The default is the whole document.
enum class Place : std::uint32_t {};

// What a file gives for a field: a value, something that cannot be read as one, or nothing.
template <class Value>
struct Claim {
  Place place{};
  std::optional<Value> value = std::nullopt;
  std::optional<std::string> garbled = std::nullopt;  // Short and safe to print.

  bool absent() const { return !value && !garbled; }
};

struct ClaimedRoll {
  Claim<Dice> dice;
  Claim<Dice> keep;
};

struct ClaimedTurn {
  Place place{};
  Claim<Dice> dice;
  Claim<Box> box;
  Claim<int> score;
  Claim<int> extra;
  Claim<std::vector<ClaimedRoll>> rolls;
};

struct ClaimedRound {
  Place place{};
  std::vector<std::optional<ClaimedTurn>> turns;  // By seat.
};

struct ClaimedTotal {
  Place place{};
  Claim<int> bonus;
  Claim<int> total;
};

struct PendingTurn {
  Claim<Seat> seat;
  ClaimedTurn turn;  // Dice and rolls only.
};

struct Record {
  Setup setup;
  std::vector<ClaimedRound> rounds;
  Place roundsPlace{};
  std::vector<std::optional<ClaimedTotal>> totals;  // By seat; empty for an unfinished game.
  Place totalsPlace{};
  std::optional<PendingTurn> pending;
  bool cutOff = false;
};

}  // namespace yams::record

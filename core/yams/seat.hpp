#pragma once

namespace yams {

inline constexpr int kMaxPlayers = 16;

// A player's place at the table, from 0. Records count players from 1.
using Seat = int;

struct Standing {
  Seat seat;
  int rank;  // From 1. Equal totals share a rank.
  int total;
};

}  // namespace yams

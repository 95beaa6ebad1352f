// A clean record: what a file claims, in one shape, whatever shape the file had. Whether the
// claims are true is the verifier's business.
#pragma once

#include <optional>
#include <vector>

#include "core/game/match.hpp"
#include "core/record/claim.hpp"

namespace yams::record {

struct ClaimedTurn {
  Place place{};
  Claim<Dice> dice;
  Claim<Box> box;
  Claim<int> score;
  Claim<int> extra;
  Claim<std::vector<ClaimedRoll>> rolls;
  Claim<int> column = {};  // From 1.
  Mark mark = Mark::Scored;
  Place markPlace{};
};

struct ClaimedRound {
  Place place{};
  std::vector<std::optional<ClaimedTurn>> turns;  // By seat.
};

struct PendingTurn {
  Claim<Seat> seat;
  ClaimedTurn turn;  // Dice and rolls only.
  Claim<Cell> called = {};
};

struct Record {
  Setup setup;
  std::vector<ClaimedRound> rounds;
  Place roundsPlace{};
  std::vector<std::optional<ClaimedTotal>> totals;  // By seat; empty for an unfinished game.
  Place totalsPlace{};
  std::optional<PendingTurn> pending;
  bool cutOff = false;
  int format = 1;                       // The one that it says, or that its rules need.
  std::vector<Presence> presence = {};  // By seat.
  bool stopped = false;
  Place drawPlace{};

  // Whether a turn may lack its dice, and players be at different rounds.
  bool isLoose() const { return format > 1 && !setup.seed && !setup.draw; }
};

}  // namespace yams::record

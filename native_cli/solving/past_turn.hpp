// A player and a turn of a record, as options name them.
#pragma once

#include <optional>
#include <vector>

#include "core/analysis/situation.hpp"
#include "core/game/match.hpp"
#include "native_cli/cli/call.hpp"

namespace yams::cli {

inline constexpr Option kPlayerOfGame{
    .name = "--player", .value = "NAME", .help = text::tr("One player, by name or by number")};
inline constexpr Option kPastRound{
    .name = "--round", .value = "N", .help = text::tr("A round that the file has played")};
inline constexpr Option kPastRoll{
    .name = "--roll",
    .value = "N",
    .help = text::tr("One roll of that round (default: each, or with --json the first)")};

// None where the call names nobody.
std::optional<Seat> seatAsked(const Call& call, const Match& match);

struct PastTurn {
  Seat seat;
  int round;
  std::vector<solver::PastChoice> choices;  // At least one.
};

// For a call that has --round.
PastTurn pastTurnAsked(const Call& call, const Match& match);

}  // namespace yams::cli

// Release 1.0's records and reports, which are those of format 1. The fields mean what they do in
// the live types of core/record.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/record/claim.hpp"
#include "core/record/codes.hpp"
#include "core/released/game.hpp"

namespace yams::released::record {

using yams::record::Claim;
using yams::record::ClaimedRoll;
using yams::record::ClaimedTotal;
using yams::record::Code;
using yams::record::Detail;
using yams::record::Place;
using yams::record::TextPosition;
using yams::record::Verdict;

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

struct PendingTurn {
  Claim<Seat> seat;
  ClaimedTurn turn;
};

// What a file claims, in one shape.
struct Record {
  Setup setup;
  std::vector<ClaimedRound> rounds;
  Place roundsPlace{};
  std::vector<std::optional<ClaimedTotal>> totals;
  Place totalsPlace{};
  std::optional<PendingTurn> pending;
  bool cutOff = false;
};

struct Finding {
  Code code;
  Detail detail = Detail::None;
  Place place{};
  std::optional<int> round = std::nullopt;
  std::optional<Seat> seat = std::nullopt;
  std::optional<Box> box = std::nullopt;
  Dice dice = {};
  std::string subject = {};
  std::string claimed = {};
  std::string right = {};
  std::optional<TextPosition> position = std::nullopt;
  std::string path = {};
};

// What explains many errors at once.
struct Cause {
  enum class Kind { OtherRules, AllFiveDice, FiveAlikeAsFull, BonusLeftOut, RunningTotals };

  Kind kind;
  const RuleSet* rules = nullptr;
};

std::string_view idOf(Cause::Kind kind);

struct JudgedTurn {
  int round;
  Seat seat;
  Hand hand;
  std::optional<Box> box;
  Points points;
  bool replayable = false;
};

// A record's game, with every score recomputed from the dice.
struct Judgement {
  std::vector<JudgedTurn> turns;
  std::vector<ScoreCard> cards;
  Hand pending;
  bool finished = false;
};

struct Report {
  Verdict verdict = Verdict::Valid;
  std::vector<Cause> causes;
  std::vector<Finding> findings;
  int findingsLeftOut = 0;
  std::optional<Record> record;
  Judgement judgement;
};

// Reads and verifies a record. One of a later format, which these types cannot hold, is refused
// with Code::NewerFormat, as release 1.0 refused it.
Report check(std::string_view bytes);

// The report on a file that could not be opened, for this reason.
Report notFound(std::string reason);

// The cards after the first `rounds` rounds. The report must hold a record.
std::vector<ScoreCard> cardsAfter(const Report& report, int rounds);

// The game up to its first turn that cannot be replayed. The report must hold a record.
Match replay(const Report& report);

Json diceJson(const Dice& dice);

// The text of a game's record, finished or not.
std::string write(const Match& match);

// The clean shape, with the scores that the file claims.
Json claimedJson(const Report& report);

// The text of the record with recomputed scores. The report must hold a record.
std::string writeCorrected(const Report& report);

// Whether writeCorrected would keep a seed.
bool keepsSeed(const Report& report);

}  // namespace yams::released::record

// What the reader and the verifier have to say about a record. core/text/report_text.hpp puts it
// into words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/record/claims.hpp"
#include "core/record/codes.hpp"

namespace yams::record {

struct Finding {
  Code code;
  Detail detail = Detail::None;
  Place place{};
  std::optional<int> round = std::nullopt;  // From 0.
  std::optional<Seat> seat = std::nullopt;
  std::optional<Cell> cell = std::nullopt;
  Dice dice = {};
  std::string subject = {};  // The key, or the number of the roll or round, that is spoken of.
  std::string claimed = {};  // Short and safe to print.
  std::string right = {};
  std::optional<TextPosition> position = std::nullopt;
  std::string path = {};  // The JSON Pointer of `place`.
};

// What explains many errors at once.
struct Cause {
  enum class Kind {
    OtherRules,
    AllFiveDice,
    FiveAlikeAsFull,
    BonusLeftOut,
    RunningTotals,
    MultipliedScores,
    FalseStraight,
    MissedStraight,
    FalseFull,
    FalseAlike,
    ExactCount,
    EveryAlikeDie,
    SumForFixedPay,
    OtherPay,
    CountForSum,
    UnnamedBoxes,
    BonusNeverGiven,
    BonusTooSoon,
    BonusTooLate,
    OtherBonus,
    BonusTwice,
  };

  Kind kind;
  const Rules* rules = nullptr;  // The set under which the record is valid.
};

std::string_view idOf(Cause::Kind kind);

}  // namespace yams::record

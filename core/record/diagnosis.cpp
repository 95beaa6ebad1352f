#include "core/record/diagnosis.hpp"

namespace yams::record {

std::string_view idOf(Verdict verdict) {
  switch (verdict) {
    case Verdict::Valid: return "valid";
    case Verdict::Invalid: return "invalid";
    case Verdict::Unreadable: return "unreadable";
  }
  return {};
}

std::string_view idOf(Code code) {
  switch (code) {
    case Code::ByteOrderMark: return "byte-order-mark";
    case Code::Encoding: return "encoding";
    case Code::LineEnds: return "line-ends";
    case Code::Comments: return "comments";
    case Code::TrailingCommas: return "trailing-commas";
    case Code::MarkdownFence: return "markdown-fence";
    case Code::StraySpace: return "stray-space";
    case Code::KeySpelling: return "key-spelling";
    case Code::DuplicateKey: return "duplicate-key";
    case Code::UnknownKey: return "unknown-key";
    case Code::NumberAsText: return "number-as-text";
    case Code::NumberAsDecimal: return "number-as-decimal";
    case Code::BoxName: return "box-name";
    case Code::PlayerIds: return "player-ids";
    case Code::RoundIds: return "round-ids";
    case Code::ResultOrder: return "result-order";
    case Code::MissingScore: return "missing-score";
    case Code::MissingTotals: return "missing-totals";
    case Code::MissingRolls: return "missing-rolls";
    case Code::BlankName: return "blank-name";
    case Code::EqualNames: return "equal-names";
    case Code::UnknownBot: return "unknown-bot";
    case Code::DateForm: return "date-form";
    case Code::BadDate: return "bad-date";
    case Code::Parameters: return "parameters";
    case Code::CurlyQuotes: return "curly-quotes";
    case Code::ValueSpelling: return "value-spelling";
    case Code::WrongScore: return "wrong-score";
    case Code::WrongBonus: return "wrong-bonus";
    case Code::WrongTotal: return "wrong-total";
    case Code::UnknownChallenge: return "unknown-challenge";
    case Code::ChallengeReused: return "challenge-reused";
    case Code::BadDice: return "bad-dice";
    case Code::BadPlayer: return "bad-player";
    case Code::MissingTurn: return "missing-turn";
    case Code::BadRolls: return "bad-rolls";
    case Code::SeedMismatch: return "seed-mismatch";
    case Code::DrawMismatch: return "draw-mismatch";
    case Code::Truncated: return "truncated";
    case Code::OutOfOrder: return "out-of-order";
    case Code::DiceRefused: return "dice-refused";
    case Code::BadStrike: return "bad-strike";
    case Code::BadCall: return "bad-call";
    case Code::NotFound: return "not-found";
    case Code::NotJson: return "not-json";
    case Code::NotARecord: return "not-a-record";
    case Code::TooLarge: return "too-large";
    case Code::TooDeep: return "too-deep";
    case Code::NewerFormat: return "newer-format";
    case Code::BadRules: return "bad-rules";
  }
  return {};
}

std::string_view idOf(Cause::Kind kind) {
  switch (kind) {
    case Cause::Kind::OtherRules: return "other-rules";
    case Cause::Kind::AllFiveDice: return "all-five-dice";
    case Cause::Kind::FiveAlikeAsFull: return "five-alike-as-full";
    case Cause::Kind::BonusNeverGiven:
    case Cause::Kind::BonusLeftOut: return "bonus-left-out";
    case Cause::Kind::RunningTotals: return "running-totals";
    case Cause::Kind::MultipliedScores: return "multiplied-scores";
    case Cause::Kind::FalseStraight: return "false-straight";
    case Cause::Kind::MissedStraight: return "missed-straight";
    case Cause::Kind::FalseFull: return "false-full";
    case Cause::Kind::FalseAlike: return "false-alike";
    case Cause::Kind::ExactCount: return "exact-count";
    case Cause::Kind::EveryAlikeDie: return "every-alike-die";
    case Cause::Kind::SumForFixedPay: return "sum-for-fixed-pay";
    case Cause::Kind::OtherPay: return "other-pay";
    case Cause::Kind::CountForSum: return "count-for-sum";
    case Cause::Kind::UnnamedBoxes: return "unnamed-boxes";
    case Cause::Kind::BonusTooSoon: return "bonus-too-soon";
    case Cause::Kind::BonusTooLate: return "bonus-too-late";
    case Cause::Kind::OtherBonus: return "other-bonus";
    case Cause::Kind::BonusTwice: return "bonus-twice";
  }
  return {};
}

}  // namespace yams::record

// The causes of report_text.hpp.
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"

namespace yams::text {
namespace {

struct CauseWords {
  Phrase label;
  Phrase sentence;
};

// NOLINTNEXTLINE(readability-function-size): a table, whose rows the compiler counts.
constexpr CauseWords wordsOf(record::Cause::Kind kind) {
  using Kind = record::Cause::Kind;
  switch (kind) {
    case Kind::OtherRules:
      return {trIn("cause", "{0} rules"), tr("The record is valid under the {0} rules: \"rules\": "
                                             "\"{1}\" in its parameters would say so.")};
    case Kind::AllFiveDice:
      return {trIn("cause", "all five dice"),
              tr("Three or four of a kind (brelan, carré) was scored as all five dice. Only the "
                 "dice that are alike count.")};
    case Kind::FiveAlikeAsFull:
      return {trIn("cause", "five alike as full"),
              tr("Five alike was taken as a full house, which needs two different faces.")};
    case Kind::BonusLeftOut:
      return {trIn("cause", "bonus left out"), tr("The bonus was left out of the total.")};
    case Kind::RunningTotals:
      return {trIn("cause", "running totals"),
              tr("The turns’ scores are running totals, not each turn’s points.")};
    case Kind::MultipliedScores:
      return {trIn("cause", "multiplied scores"),
              tr("The turns’ scores were multiplied. A turn’s score is what its box holds, and "
                 "only the column’s total is multiplied.")};
    case Kind::FalseStraight:
      return {trIn("cause", "false straight"), tr("Dice that are no straight were paid as one. Its "
                                                  "faces must follow each other, with no gap.")};
    case Kind::MissedStraight:
      return {trIn("cause", "missed straight"),
              tr("A small straight was not seen where the fifth die repeats one of its faces.")};
    case Kind::FalseFull:
      return {trIn("cause", "false full"), tr("Dice that are no full house were paid as one. It "
                                              "needs three of one face and two of another.")};
    case Kind::FalseAlike:
      return {trIn("cause", "too few alike"),
              tr("A box was paid with fewer dice alike than it needs.")};
    case Kind::ExactCount:
      return {trIn("cause", "exact count"),
              tr("Exactly three or four alike were required. More than that counts too.")};
    case Kind::EveryAlikeDie:
      return {trIn("cause", "every alike die"),
              tr("Three or four of a kind was scored as every die that is alike. Only three, or "
                 "four, count.")};
    case Kind::SumForFixedPay:
      return {trIn("cause", "sum for fixed pay"),
              tr("A box that pays a fixed score was paid the sum of its dice.")};
    case Kind::OtherPay:
      return {trIn("cause", "other pay"),
              tr("A box was paid a fixed score that these rules do not give it.")};
    case Kind::CountForSum:
      return {trIn("cause", "dice counted"),
              tr("The upper boxes hold the number of dice, not their sum.")};
    case Kind::UnnamedBoxes:
      return {trIn("cause", "unnamed boxes"),
              tr("The name of the box was left empty in some turns.")};
    case Kind::BonusNeverGiven:
      return {trIn("cause", "no bonus"),
              tr("The bonus was never given, even where the upper boxes reach it.")};
    case Kind::BonusTooSoon:
      return {trIn("cause", "bonus too soon"),
              tr("The bonus was given below the subtotal that earns it.")};
    case Kind::BonusTooLate:
      return {trIn("cause", "bonus too late"),
              tr("The bonus was given only above a higher subtotal. Reaching its own is enough.")};
    case Kind::OtherBonus:
      return {trIn("cause", "other bonus"),
              tr("The bonus was paid another number of points than these rules give.")};
    case Kind::BonusTwice:
      return {trIn("cause", "bonus twice"), tr("The bonus was added to the total twice.")};
  }
  return {};
}

std::string filledFor(Language language, const Phrase& phrase, const record::Cause& cause) {
  const Rules& rules = cause.rules != nullptr ? *cause.rules : yamsRules();
  return phrase(language, nameOf(rules), rules.id());
}

}  // namespace

std::string describe(Language language, const record::Cause& cause) {
  return filledFor(language, wordsOf(cause.kind).sentence, cause);
}

std::string labelOf(Language language, const record::Cause& cause) {
  return filledFor(language, wordsOf(cause.kind).label, cause);
}

}  // namespace yams::text

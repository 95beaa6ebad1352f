#include "core/text/move_text.hpp"

#include <variant>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/seating.hpp"

namespace yams::text {
namespace {

using play::MoveError;

constexpr std::size_t kLongestQuotedMove = 29;

constexpr Phrase kScores = tr("{0} scores {1} in {2}.");
constexpr Phrase kExtraEarned = tr(" Extra: {0}!");
constexpr Phrase kBonusEarned = tr(" Bonus: {0}!");
constexpr Phrase kKeeps = tr("{0} keeps {1}.");
constexpr Phrase kKeepsNone = tr("{0} rolls all five again.");
constexpr Phrase kUndone = tr("Undone: {0} chooses again, with the same dice.");
constexpr Phrase kRedone = tr("Redone: {0}");
constexpr Phrase kTurnCorrected = tr("Round {0} corrected: {1}");

constexpr Phrase kUndoDiscardsRolls =
    tr("{0} has already rolled again, and would get a second try. Undo anyway?");
constexpr Phrase kUndoDiscardsDice = tr("The dice entered for {0} would be erased. Undo anyway?");

constexpr Phrase kNotAMove = tr("There is no move \"{0}\".");
constexpr Phrase kTakesNoArgument = tr("\"{0}\" takes nothing after it.");
constexpr Phrase kNotFaces = tr("Keep up to five dice, by their faces from 1 to 6.");
constexpr Phrase kNoBoxNamed = tr("Name a box, as in: score full");
constexpr Phrase kNoSuchBox = tr("There is no box \"{0}\" on this card.");
constexpr Phrase kNoTurnNamed =
    tr("Name the round, the player, then the dice or the box, as in: correct 3 Léa 33156 chance");
constexpr Phrase kNothingToRedo = tr("There is nothing to redo.");

constexpr Phrase kFilledByOtherTurn =
    tr("That box was filled in round {0}: correct that turn first.");
constexpr Phrase kLaterJokerNeedsBox =
    tr("In round {0}, {1} would then be a joker, which must go in {2}: correct that turn first.");
constexpr Phrase kLaterJokerNeedsLowerBox =
    tr("In round {0}, {1} would then be a joker, which must go in an open lower box: correct that "
       "turn first.");

constexpr Phrase kStrikes = tr("{0} strikes {1}.");
constexpr Phrase kStrikesFor = tr("{0} strikes {1}, which holds {2}.");
constexpr Phrase kCalls = tr("{0} calls {1}.");
constexpr Phrase kNoSuchColumn = tr("There is no column \"{0}\" on this card.");
constexpr Phrase kNoColumnNamed = tr("Say in which column, by its number, as in: {0}@2");
constexpr Phrase kLaterTurnOutOfOrder =
    tr("In round {0}, {1} would then be out of order: correct that turn first.");

struct Narrator {
  Language language;
  const Setup& setup;

  std::string name(Seat seat) const { return displayNames(language, setup.players)[seat]; }

  std::string operator()(const play::Kept& kept) const {
    if (kept.dice.empty()) return kKeepsNone(language, name(kept.seat));
    return kKeeps(language, name(kept.seat), kept.dice.sorted().toString(" "));
  }

  std::string operator()(const play::Entered&) const { return {}; }

  std::string operator()(const play::Scored& scored) const {
    const std::string cell = labelOf(language, setup.rules, scored.cell);
    if (scored.mark == Mark::Struck) {
      if (scored.points.score == 0) return kStrikes(language, name(scored.seat), cell);
      return kStrikesFor(language, name(scored.seat), cell, scored.points.score);
    }
    std::string said = kScores(language, name(scored.seat), scored.points.score, cell);
    if (scored.points.extra > 0) said += kExtraEarned(language, scored.points.extra);
    if (scored.bonus > 0) said += kBonusEarned(language, scored.bonus);
    return said;
  }

  std::string operator()(const play::Called& called) const {
    return kCalls(language, name(called.seat), labelOf(language, setup.rules, called.cell));
  }

  std::string operator()(const play::Corrected& corrected) const {
    return kTurnCorrected(language, corrected.round + 1, (*this)(corrected.now));
  }

  std::string operator()(const play::Undone& undone) const {
    return kUndone(language, name(undone.seat));
  }

  std::string operator()(const play::Redone& redone) const {
    return kRedone(language, (*this)(redone.again));
  }
};

std::string moveErrorText(Language language, MoveError error, std::string_view typed) {
  const std::string quoted = shortened(typed, kLongestQuotedMove);
  switch (error) {
    case MoveError::NotAMove: return kNotAMove(language, quoted);
    case MoveError::TakesNoArgument: return kTakesNoArgument(language, quoted);
    case MoveError::NotFaces: return kNotFaces(language);
    case MoveError::NoBoxNamed: return kNoBoxNamed(language);
    case MoveError::UnknownBox: return kNoSuchBox(language, quoted);
    case MoveError::UnknownColumn: return kNoSuchColumn(language, quoted);
    case MoveError::NoColumnNamed: return kNoColumnNamed(language, typed);
    case MoveError::NoTurnNamed: return kNoTurnNamed(language);
    case MoveError::NothingToRedo: return kNothingToRedo(language);
    case MoveError::BotWithRealDice: return describe(language, play::SeatingError::BotWithRealDice);
  }
  return {};
}

std::string otherTurnText(Language language, const Game& game, Refusal refusal, int turn) {
  const int round = game.roundOf(turn) + 1;
  const Dice& dice = game.turns()[turn].hand.dice();
  switch (refusal) {
    case Refusal::BoxFilled: return kFilledByOtherTurn(language, round);
    case Refusal::JokerNeedsUpperBox:
      return kLaterJokerNeedsBox(language, round, dice.toString(" "),
                                 labelOf(language, game.rules(), upperBox(dice[0])));
    case Refusal::JokerNeedsLowerBox:
      return kLaterJokerNeedsLowerBox(language, round, dice.toString(" "));
    case Refusal::NotNextFromTop:
    case Refusal::NotNextFromBottom:
      return kLaterTurnOutOfOrder(language, round,
                                  labelOf(language, game.rules(), game.turns()[turn].cell));
    default: return std::string(describe(language, refusal));
  }
}

}  // namespace

std::string narrate(Language language, const Setup& setup, const play::Change& change) {
  return std::visit(Narrator{language, setup}, change);
}

std::string describe(Language language, const play::Refused& refused) {
  if (const auto* error = std::get_if<MoveError>(&refused.reason)) {
    return moveErrorText(language, *error, refused.typed);
  }
  return std::string(describe(language, std::get<Refusal>(refused.reason)));
}

std::string describe(Language language, const Game& game, const play::Refused& refused) {
  if (!refused.otherTurn) return describe(language, refused);
  return otherTurnText(language, game, std::get<Refusal>(refused.reason), *refused.otherTurn);
}

std::string describe(Language language, const record::Report& report, play::ResumeError error) {
  switch (error) {
    case play::ResumeError::NotValid: return firstError(language, report);
    case play::ResumeError::BotWithRealDice:
      return describe(language, play::SeatingError::BotWithRealDice);
  }
  return {};
}

std::optional<std::string> undoQuestion(Language language, const play::LiveGame& live) {
  if (!live.undoDiscardsDice()) return std::nullopt;
  const Match& match = live.match();
  return (match.hasRealDice() ? kUndoDiscardsDice : kUndoDiscardsRolls)(
      language, displayNames(language, match.setup().players)[live.game().seat()]);
}

}  // namespace yams::text

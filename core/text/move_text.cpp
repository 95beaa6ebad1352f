#include "core/text/move_text.hpp"

#include <variant>
#include <vector>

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
constexpr Phrase kNoTurnNamed = tr("Name the player and the box, as in: correct Léa chance");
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

constexpr Phrase kUndoneWithoutDice = tr("Undone: {0} plays that turn again.");
constexpr Phrase kChangeUndone = tr("The last change was undone.");
constexpr Phrase kChangeRedone = tr("The change was made again.");
constexpr Phrase kTurnsSwapped = tr("Swapped: {0} {1}");
constexpr Phrase kTurnReopened = tr("To correct: {0} Enter that turn again, or undo.");
constexpr Phrase kTurnUnchanged = tr("Unchanged: {0}");
constexpr Phrase kTurnErased = tr("Erased: {0}");
constexpr Phrase kRenamed = tr("{0} is now {1}.");
constexpr Phrase kJoined = tr("{0} joins the game.");
constexpr Phrase kLeaves = tr("{0} leaves the game.");
constexpr Phrase kSkipped = tr("{0} is skipped for now.");
constexpr Phrase kIsBack = tr("{0} is back.");
constexpr Phrase kStoppedEarly = tr("The game ends here.");

constexpr Phrase kPossibleScores = tr("{0} It can hold: {1}.");
constexpr Phrase kOtherScoreNotPossible =
    tr("No dice would then give the {1} written in round {0}: correct that turn first.");

constexpr Phrase phraseOf(MoveError error) {
  switch (error) {
    case MoveError::NotAMove: return kNotAMove;
    case MoveError::TakesNoArgument: return kTakesNoArgument;
    case MoveError::NotFaces: return kNotFaces;
    case MoveError::NoBoxNamed: return kNoBoxNamed;
    case MoveError::UnknownBox: return kNoSuchBox;
    case MoveError::UnknownColumn: return kNoSuchColumn;
    case MoveError::NoColumnNamed: return kNoColumnNamed;
    case MoveError::NoTurnNamed: return kNoTurnNamed;
    case MoveError::NothingToRedo: return kNothingToRedo;
    case MoveError::NeedsRealDice: return tr("That is only for a game with real dice.");
    case MoveError::NoScoreGiven: return tr("Give a score and a box, as in: write 22 chance");
    case MoveError::BoxEmpty: return tr("{0} has not filled that box.");
    case MoveError::NoSecondTurn: return tr("Name two boxes, as in: swap Léa full chance");
    case MoveError::NoPlayerNamed: return tr("Name a player.");
    case MoveError::UnknownPlayer: return tr("There is no player \"{0}\".");
    case MoveError::NoNameGiven: return tr("Give the new name.");
    case MoveError::NameInUse: return tr("Somebody is already called {0}.");
    case MoveError::HasLeft: return tr("{0} has left the game.");
    case MoveError::IsAway: return tr("{0} is already skipped.");
    case MoveError::IsPresent: return tr("{0} is already in the game.");
    case MoveError::CardFull: return tr("{0} has no turn left to play.");
    case MoveError::NobodyElse: return tr("{0} cannot be skipped: nobody else can play now.");
    case MoveError::NotAtATable: return tr("At a table there is no hint, no undo and no mending.");
    case MoveError::NotInDailyGame: return tr("The daily game has no hint and no undo.");
    case MoveError::ByServer:
    // Those of seating.
    case MoveError::BotWithRealDice:
    case MoveError::NameTooLong:
    case MoveError::TableFull: break;
  }
  return Phrase{};
}

// "0, 5–30".
std::string rangesOf(const std::vector<int>& scores) {
  std::string list;
  for (std::size_t first = 0, last = 0; first < scores.size(); first = ++last) {
    while (last + 1 < scores.size() && scores[last + 1] == scores[last] + 1) ++last;
    list += (first == 0 ? "" : ", ") + std::to_string(scores[first]);
    if (last > first) list += "–" + std::to_string(scores[last]);
  }
  return list;
}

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
    const std::string now = (*this)(corrected.now);
    if (corrected.other) return kTurnsSwapped(language, now, (*this)(*corrected.other));
    return kTurnCorrected(language, corrected.round + 1, now);
  }

  std::string operator()(const play::Reopened& reopened) const {
    return (reopened.givenUp ? kTurnUnchanged : kTurnReopened)(language, (*this)(reopened.was));
  }

  std::string operator()(const play::Erased& erased) const {
    return kTurnErased(language, (*this)(erased.was));
  }

  std::string operator()(const play::Renamed& renamed) const {
    std::vector<Player> before = setup.players;
    before[renamed.seat].name = renamed.formerName;
    return kRenamed(language, displayNames(language, before)[renamed.seat], name(renamed.seat));
  }

  std::string operator()(const play::Joined& joined) const {
    return kJoined(language, name(joined.seat));
  }

  std::string operator()(const play::PresenceChanged& changed) const {
    if (changed.now == Presence::Present) return kIsBack(language, name(changed.seat));
    return (changed.now == Presence::Left ? kLeaves : kSkipped)(language, name(changed.seat));
  }

  std::string operator()(const play::Stopped&) const { return kStoppedEarly(language); }

  std::string operator()(const play::Undone& undone) const {
    return (undone.withDice ? kUndone : kUndoneWithoutDice)(language, name(undone.seat));
  }

  std::string operator()(const play::Restored& restored) const {
    return (restored.redone ? kChangeRedone : kChangeUndone)(language);
  }

  std::string operator()(const play::Redone& redone) const {
    return kRedone(language, (*this)(redone.again));
  }
};

std::string moveErrorText(Language language, MoveError error, std::string_view typed) {
  using play::SeatingError;
  if (error == MoveError::BotWithRealDice) return describe(language, SeatingError::BotWithRealDice);
  if (error == MoveError::NameTooLong) return describe(language, SeatingError::NameTooLong);
  if (error == MoveError::TableFull) return describe(language, SeatingError::PlayerCount);
  // That one is an id, to be typed again.
  const bool whole = error == MoveError::NoColumnNamed;
  return phraseOf(error)(language,
                         whole ? std::string(typed) : shortened(typed, kLongestQuotedMove));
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
    case Refusal::ScoreNotPossible:
    case Refusal::JokerNeedsDice:
      return kOtherScoreNotPossible(language, round, game.turns()[turn].points.score);
    default: return std::string(describe(language, refusal));
  }
}

}  // namespace

std::string narrate(Language language, const Setup& setup, const play::Change& change) {
  return std::visit(Narrator{language, setup}, change);
}

std::string describe(Language language, const play::Refused& refused) {
  if (const auto* error = std::get_if<MoveError>(&refused.reason)) {
    if (*error == MoveError::ByServer) return printable(refused.typed);
    return moveErrorText(language, *error, refused.typed);
  }
  const std::string reason(describe(language, std::get<Refusal>(refused.reason)));
  return refused.scores.empty() ? reason
                                : kPossibleScores(language, reason, rangesOf(refused.scores));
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
    case play::ResumeError::AtATable: break;
  }
  return tr("This game is played at a table, and goes on only through the table’s link.")(language);
}

std::optional<std::string> undoQuestion(Language language, const play::LiveGame& live) {
  if (!live.undoDiscardsDice()) return std::nullopt;
  const Match& match = live.match();
  return (match.hasRealDice() ? kUndoDiscardsDice : kUndoDiscardsRolls)(
      language, displayNames(language, match.setup().players)[live.game().seat()]);
}

}  // namespace yams::text

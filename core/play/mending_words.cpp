#include "core/play/mending_words.hpp"

#include <string>

#include "core/base/parse.hpp"
#include "core/play/mending.hpp"
#include "core/play/words.hpp"

namespace yams::play {
namespace {

// `usual` stands for a player who is not named, and is not taken by number, as a box may be.
Result<Seat, Refused> takeSeatOr(const Match& match, std::optional<Seat> usual,
                                 std::string_view& text) {
  std::string_view rest = text;
  std::string_view afterWord = text;
  const std::string_view word = takeWord(afterWord);
  auto seat = takeSeat(match.setup().players, rest);
  if (usual &&
      (!seat || (parseInteger<int>(word) && !match.player(*seat).name.starts_with(word)))) {
    return *usual;
  }
  text = rest;
  return seat;
}

std::optional<Seat> loneSeat(const Match& match) {
  return match.game().playerCount() == 1 ? std::optional(0) : std::nullopt;
}

// "Léa chance": the turn that filled that box. The column may be left out where only one is filled.
Result<int, Refused> takeTurn(const Match& match, std::optional<Seat> usual,
                              std::string_view& text) {
  if (!match.hasRealDice()) return Refused{Refusal::DiceAreSeeded};
  if (text.empty()) return Refused{MoveError::NoTurnNamed};
  const auto seat = takeSeatOr(match, usual, text);
  if (!seat) return seat.error();
  if (text.empty()) return Refused{MoveError::NoTurnNamed};
  const Game& game = match.game();
  const auto named = takeCell(game.rules(), text);
  if (!named) return named.error();

  std::optional<int> found;
  for (int column = 0; column < game.rules().columnCount(); ++column) {
    const auto turn = game.turnThatFilled(*seat, {named->box, column});
    if (!turn || named->column.value_or(column) != column) continue;
    if (found) return Refused{MoveError::NoColumnNamed, idOf(game.rules(), named->box)};
    found = turn;
  }
  if (!found) return Refused{MoveError::BoxEmpty, match.player(*seat).name};
  return *found;
}

// Takes a verb, unless the text is the name of a box.
bool takeVerb(const Rules& rules, Verb verb, std::string_view& text) {
  std::string_view rest = text;
  if (verbNamed(takeWord(rest)) != verb || cellNamed(rules, text)) return false;
  text = rest;
  return true;
}

// "33156", "full@2", "strike yams", "write 22", or the dice and then the cell. What is left out
// stays as it was.
Result<Move, Refused> retyped(const Rules& rules, Correct correct, std::string_view text) {
  if (takeVerb(rules, Verb::Write, text)) {
    correct.dice = {};
    correct.mark = Mark::Scored;
    correct.score = takeScore(text);
    if (!correct.score) return Refused{MoveError::NoScoreGiven};
  } else if (takeVerb(rules, Verb::Enter, text) ||
             (text.front() >= '0' && text.front() <= '9' && !cellNamed(rules, text))) {
    const auto dice = wholeRoll(takeFaces(text));
    if (!dice) return dice.error();
    correct.dice = *dice;
    correct.score.reset();
  }
  if (takeVerb(rules, Verb::Strike, text)) {
    correct.mark = Mark::Struck;
  } else if (takeVerb(rules, Verb::Score, text) || (!text.empty() && !correct.dice.empty())) {
    correct.mark = Mark::Scored;
  }
  if (text.empty()) return Move{correct};
  const auto named = cellNamed(rules, text);
  if (!named) return named.error();
  correct.cell = {named->box, named->column.value_or(correct.cell.column)};
  return Move{correct};
}

Result<Move, Refused> correctionByRound(const Match& match, std::string_view text) {
  const Game& game = match.game();
  const auto round = parseInteger<int>(takeWord(text));
  const auto seat = takeSeatOr(match, loneSeat(match), text);
  if (!round || !seat || text.empty()) return Refused{MoveError::NoTurnNamed};
  for (int turn = 0; turn < game.turnCount(); ++turn) {
    if (game.roundOf(turn) + 1 == *round && game.seatOf(turn) == *seat) {
      return retyped(game.rules(), unchanged(game, turn), text);
    }
  }
  return Refused{Refusal::NoSuchTurn};
}

Result<Move, Refused> correctionByBox(const Match& match, std::string_view text) {
  const auto turn = takeTurn(match, loneSeat(match), text);
  if (!turn) return turn.error();
  if (text.empty()) return Move{Reopen{*turn}};
  Correct correct = unchanged(match.game(), *turn);
  correct.swap = true;
  // A number alone that is too short for five dice is a score.
  const bool isScore = text.size() < kDiceCount && parseInteger<int>(text);
  return retyped(match.game().rules(), correct, (isScore ? "write " : "") + std::string(text));
}

}  // namespace

Result<Move, Refused> correctionInWords(const Match& match, std::string_view text) {
  if (!match.hasRealDice()) return Refused{Refusal::DiceAreSeeded};
  std::string_view rest = text;
  if (!parseInteger<int>(takeWord(rest))) return correctionByBox(match, text);
  // The number is a round, or else a player.
  auto byRound = correctionByRound(match, text);
  if (byRound || byRound.error() != Refused{MoveError::NoTurnNamed}) return byRound;
  auto byBox = correctionByBox(match, text);
  return byBox ? byBox : byRound;
}

Result<Move, Refused> giftInWords(const Match& match, std::string_view text) {
  const auto turn = takeTurn(match, loneSeat(match), text);
  if (!turn) return turn.error();
  const auto seat = takeSeat(match.setup().players, text);
  if (!seat) return seat.error();
  Correct correct = unchanged(match.game(), *turn);
  correct.seat = *seat;
  correct.swap = true;
  return text.empty() ? Move{correct} : retyped(match.game().rules(), correct, text);
}

Result<Move, Refused> swapInWords(const Match& match, std::string_view text) {
  const auto turn = takeTurn(match, loneSeat(match), text);
  if (!turn) return turn.error();
  if (text.empty()) return Refused{MoveError::NoSecondTurn};
  const auto other = takeTurn(match, match.game().seatOf(*turn), text);
  if (!other) return other.error();
  if (!text.empty()) return Refused{MoveError::NoSecondTurn};
  return Move{Swap{*turn, *other}};
}

Result<Move, Refused> erasureInWords(const Match& match, std::string_view text) {
  const auto turn = takeTurn(match, loneSeat(match), text);
  if (!turn) return turn.error();
  if (!text.empty()) return Refused{MoveError::NoTurnNamed};
  return Move{Erase{*turn}};
}

}  // namespace yams::play

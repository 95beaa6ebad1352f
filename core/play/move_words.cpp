#include <array>
#include <string>
#include <vector>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/play/move_parts.hpp"
#include "core/play/read_move.hpp"

namespace yams::play {
namespace {

enum class Verb { Keep, Roll, Score, Strike, Call, Enter, Correct, Undo, Redo };

struct VerbWords {
  Verb verb;
  std::string_view words;  // Folded, each between spaces.
};

constexpr std::array<VerbWords, 9> kVerbs{{
    {Verb::Keep, " keep k garder garde g "},
    {Verb::Roll, " roll reroll lancer relancer "},
    {Verb::Score, " score s marquer marque m "},
    {Verb::Strike, " strike barrer barre rayer raye "},
    {Verb::Call, " call announce annoncer annonce "},
    {Verb::Enter, " dice d des "},
    {Verb::Correct, " correct edit corriger corrige "},
    {Verb::Undo, " undo annuler annule "},
    {Verb::Redo, " redo retablir refaire "},
}};

std::optional<Verb> verbNamed(std::string_view word) {
  const std::string key = ' ' + folded(word) + ' ';
  for (const VerbWords& entry : kVerbs) {
    if (entry.words.find(key) != std::string_view::npos) return entry.verb;
  }
  return std::nullopt;
}

std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text = trimmed(text.substr(word.size()));
  return word;
}

// The player of just that name; else the only one whose name differs by case or accents.
std::optional<Seat> seatNamed(const std::vector<Player>& players, std::string_view name) {
  const std::string plain = folded(name);
  std::vector<Seat> alike;
  for (Seat seat = 0; seat < std::ssize(players); ++seat) {
    if (players[seat].name == name) return seat;
    if (!plain.empty() && folded(players[seat].name) == plain) alike.push_back(seat);
  }
  return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

// By the longest name that the text begins with, or by number. A lone player need not be named.
std::optional<Seat> takeSeat(const std::vector<Player>& players, std::string_view& text) {
  const std::string_view whole = text;
  std::optional<Seat> seat;
  for (std::string_view rest = whole; !rest.empty();) {
    takeWord(rest);
    const auto named = seatNamed(players, trimmed(whole.substr(0, whole.size() - rest.size())));
    if (!named) continue;
    seat = named;
    text = rest;
  }
  if (seat || players.size() == 1) return seat.value_or(0);
  const int number = parseInteger<int>(takeWord(text)).value_or(0);
  return number >= 1 && number <= std::ssize(players) ? std::optional(number - 1) : std::nullopt;
}

// The faces in the words that the text begins with, up to five.
Dice takeFaces(std::string_view& text) {
  const std::string_view whole = text;
  Dice dice;
  for (std::string_view rest = whole; !rest.empty() && !dice.isWholeRoll(); text = rest) {
    takeWord(rest);
    const auto more = Dice::parse(whole.substr(0, whole.size() - rest.size()));
    if (!more) break;
    dice = *more;
  }
  return dice;
}

// Without a column, the only one that allows the move. Where none does, the one whose refusal says
// most, for the game to give it.
template <class Kind>
Result<Move, Refused> cellMoveInWords(const Game& game, std::string_view name, auto whyNot) {
  const auto named = cellNamed(game.rules(), name);
  if (!named) return named.error();
  if (named->column) return Move{Kind{{named->box, *named->column}}};

  std::vector<Cell> allowed;
  std::optional<Cell> refused;
  for (int column = 0; column < game.rules().columnCount(); ++column) {
    const Cell cell{named->box, column};
    const std::optional<Refusal> refusal = whyNot(cell);
    if (!refusal) allowed.push_back(cell);
    if (refusal == Refusal::NotACalledColumn) continue;
    if (!refused || whyNot(*refused) == Refusal::BoxFilled) refused = cell;
  }
  if (allowed.size() > 1) return Refused{MoveError::NoColumnNamed, idOf(game.rules(), named->box)};
  return Move{Kind{allowed.empty() ? refused.value_or(named->box) : allowed.front()}};
}

// "33156", "full@2", "strike yams", or the dice and then the cell. What is left out stays as it
// was.
Result<Move, Refused> correctionOfTurn(const Game& game, int turn, std::string_view text) {
  const Turn& played = game.turns()[turn];
  const bool hasDice = text.front() >= '0' && text.front() <= '9' && !cellNamed(game.rules(), text);
  const auto dice = wholeRoll(hasDice ? takeFaces(text) : played.hand.dice());
  if (!dice) return dice.error();
  if (text.empty()) return Move{Correct{turn, *dice, played.cell, played.mark}};

  std::string_view afterVerb = text;
  const bool struck =
      verbNamed(takeWord(afterVerb)) == Verb::Strike && !cellNamed(game.rules(), text);
  if (struck && afterVerb.empty()) return Move{Correct{turn, *dice, played.cell, Mark::Struck}};
  const auto named = cellNamed(game.rules(), struck ? afterVerb : text);
  if (!named) return named.error();
  const Cell cell{named->box, named->column.value_or(played.cell.column)};
  return Move{Correct{turn, *dice, cell, struck ? Mark::Struck : Mark::Scored}};
}

// "3 Léa 33156 full": the round, the player, then the dice, the box or both.
Result<Move, Refused> correctionIn(const Match& match, std::string_view text) {
  if (!match.hasRealDice()) return Refused{Refusal::DiceAreSeeded};
  const Game& game = match.game();
  const auto round = parseInteger<int>(takeWord(text));
  const auto seat = takeSeat(match.setup().players, text);
  if (!round || !seat || text.empty()) return Refused{MoveError::NoTurnNamed};

  for (int turn = 0; turn < game.turnCount(); ++turn) {
    if (game.roundOf(turn) + 1 == *round && game.seatOf(turn) == *seat) {
      return correctionOfTurn(game, turn, text);
    }
  }
  return Refused{Refusal::NoSuchTurn};
}

}  // namespace

Result<Move, Refused> moveFromWords(const Match& match, std::string_view line) {
  const Game& game = match.game();
  std::string_view argument = trimmed(line);
  const std::string_view word = takeWord(argument);
  const auto alone = [&](const Move& move) -> Result<Move, Refused> {
    if (argument.empty()) return move;
    return Refused{MoveError::TakesNoArgument, std::string(word)};
  };
  if (const auto verb = verbNamed(word)) {
    switch (*verb) {
      // `yams advise` writes "keep -" for keeping nothing.
      case Verb::Keep: return keepMove(Dice::parse(argument == "-" ? "" : argument));
      case Verb::Roll: return alone(Keep{});
      case Verb::Score:
        return cellMoveInWords<Score>(game, argument, [&](Cell cell) { return game.whyNot(cell); });
      case Verb::Strike:
        return cellMoveInWords<Strike>(game, argument,
                                       [&](Cell cell) { return game.whyNot(cell, Mark::Struck); });
      case Verb::Call:
        return cellMoveInWords<CallBox>(game, argument,
                                        [&](Cell cell) { return game.whyNotCall(cell); });
      case Verb::Enter: return enterMove(Dice::parse(argument));
      case Verb::Correct: return correctionIn(match, argument);
      case Verb::Undo: return alone(Undo{});
      case Verb::Redo: return alone(Redo{});
    }
  }
  return Refused{MoveError::NotAMove, std::string(word)};
}

bool isMoveWord(std::string_view word) { return verbNamed(word).has_value(); }

}  // namespace yams::play

#include "core/play/mending.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace yams::play {
namespace {

using Log = std::vector<Turn>;

Log logOf(const Game& game) { return {game.turns().begin(), game.turns().end()}; }

// `log[turn]` is the turn that was mended, and `log[other]` the one that it changed places with.
Mended correctedTo(Game game, const Log& log, int turn, std::optional<int> other) {
  const auto now = [&](int index) -> const Turn& {
    return game.turns()[game.turnThatFilled(log[index].seat, log[index].cell).value()];
  };
  Corrected corrected{now(turn).round, scoredBy(now(turn))};
  if (other) corrected.other = scoredBy(now(*other));
  return {std::move(game), corrected};
}

// The rounds of the turns are not what the players are mending. So where a column's order or a
// spread refuses the log, two turns are also tried in each other's round, and a turn that went to
// another player as their last.
Result<Mended, Refused> replayMended(const Game& game, const Log& log, int turn,
                                     std::optional<int> other) {
  auto replayed = game.withTurns(log);
  if (replayed) return correctedTo(*std::move(replayed), log, turn, other);

  if (other || log[turn].seat != game.seatOf(turn)) {
    Log reordered = log;
    const auto mended = reordered.begin() + turn;
    if (other) {
      std::swap(*mended, reordered[*other]);
    } else {
      std::rotate(mended, mended + 1, reordered.end());
    }
    if (auto again = game.withTurns(reordered)) {
      return correctedTo(*std::move(again), log, turn, other);
    }
  }

  const RefusedTurn stop = replayed.error();
  Refused refused{stop.refusal};
  if (stop.turn != turn) {
    refused.otherTurn = stop.turn;
  } else if (stop.refusal == Refusal::ScoreNotPossible) {
    const Seat seat = log[turn].seat;
    refused.scores = cardBefore(game, seat, game.roundOf(turn)).possibleScores(log[turn].cell);
  }
  return refused;
}

}  // namespace

std::optional<Refused> whyNotMended(const Match& match, int turn) {
  if (!match.hasRealDice()) return Refused{Refusal::DiceAreSeeded};
  if (turn < 0 || turn >= match.game().turnCount()) return Refused{Refusal::NoSuchTurn};
  return std::nullopt;
}

Correct unchanged(const Game& game, int turn) {
  const Turn& played = game.turns()[turn];
  return {turn, played.hand.dice(), played.cell, played.mark,
          played.isTyped() ? std::optional(played.points.score) : std::nullopt};
}

Result<Mended, Refused> mend(const Match& match, const Correct& correct) {
  if (const auto refused = whyNotMended(match, correct.turn)) return *refused;
  const Game& game = match.game();
  const Turn& played = game.turns()[correct.turn];
  const Seat seat = correct.seat.value_or(played.seat);
  if (seat < 0 || seat >= game.playerCount())
    return Refused{MoveError::UnknownPlayer, std::to_string(seat + 1)};
  const bool needsNoDice = correct.score || correct.mark == Mark::Struck;
  if (!correct.dice.isWholeRoll() && !(correct.dice.empty() && needsNoDice)) {
    return Refused{Refusal::NotFiveDice};
  }

  Log log = logOf(game);
  log[correct.turn] = {correct.dice.empty() ? Hand() : Hand::entered(correct.dice),
                       correct.cell,
                       {.score = correct.score.value_or(0)},
                       correct.mark,
                       seat};
  std::optional<int> other = game.turnThatFilled(seat, correct.cell);
  if (other == correct.turn) other.reset();
  if (other && !correct.swap) return Refused{Refusal::BoxFilled, {}, other};
  if (other) {
    log[*other].seat = played.seat;
    log[*other].cell = played.cell;
  }
  return replayMended(game, log, correct.turn, other);
}

Result<Mended, Refused> mend(const Match& match, const Swap& swap) {
  for (const int turn : {swap.turn, swap.other}) {
    if (const auto refused = whyNotMended(match, turn)) return *refused;
  }
  if (swap.turn == swap.other) return Refused{MoveError::NoSecondTurn};
  const Game& game = match.game();
  Log log = logOf(game);
  Turn& first = log[swap.turn];
  Turn& second = log[swap.other];
  if (first.seat == second.seat) std::swap(first.cell, second.cell);
  std::swap(first.seat, second.seat);
  for (const Turn& moved : {first, second}) {
    const std::optional<int> filler = game.turnThatFilled(moved.seat, moved.cell);
    if (filler && filler != swap.turn && filler != swap.other) {
      return Refused{Refusal::BoxFilled, {}, filler};
    }
  }
  return replayMended(game, log, swap.turn, swap.other);
}

Result<Mended, Refused> mend(const Match& match, const Erase& erase) {
  if (const auto refused = whyNotMended(match, erase.turn)) return *refused;
  Log log = logOf(match.game());
  const Erased erased{scoredBy(log[erase.turn])};
  log.erase(log.begin() + erase.turn);
  auto replayed = match.game().withTurns(log);
  if (replayed) return Mended{*std::move(replayed), erased};
  return Refused{replayed.error().refusal, {}, replayed.error().turn + 1};
}

ScoreCard cardBefore(const Game& game, Seat seat, int round) {
  ScoreCard card(game.rules());
  for (const Turn& turn : game.turns()) {
    if (turn.seat == seat && turn.round < round) card.fill(turn.cell, turn.points, turn.mark);
  }
  return card;
}

}  // namespace yams::play

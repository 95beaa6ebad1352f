#include "core/play/choices.hpp"

#include <utility>

namespace yams::play {
namespace {

std::optional<int> turnThatFilled(const Game& game, Seat seat, Cell cell) {
  for (int turn = 0; turn < game.turnCount(); ++turn) {
    if (game.seatOf(turn) == seat && game.turns()[turn].cell == cell) return turn;
  }
  return std::nullopt;
}

Result<Points, Refused> correctedPoints(const Match& match, const Correct& correct) {
  const auto game = correctedGame(match, correct);
  if (!game) return game.error();
  return game->turns()[correct.turn].points;
}

}  // namespace

bool needsExplaining(const BoxChoice& choice) {
  return !choice.points && choice.points.error() != Refused{Refusal::BoxFilled};
}

std::vector<BoxChoice> boxChoices(const Game& game) {
  std::vector<BoxChoice> choices;
  for (const Cell cell : game.rules().cells()) {
    if (const auto points = game.offer(cell)) {
      choices.push_back({cell, *points});
    } else {
      choices.push_back({cell, Refused{game.whyNot(cell).value()}});
    }
    choices.back().struck = game.offer(cell, Mark::Struck);
    choices.back().callable = !game.whyNotCall(cell);
  }
  return choices;
}

std::vector<BoxChoice> correctionChoices(const Match& match, int turn, const Dice& dice) {
  std::vector<BoxChoice> choices;
  for (const Cell cell : match.game().rules().cells()) {
    choices.push_back({cell, correctedPoints(match, {turn, dice, cell})});
    if (const auto struck = correctedPoints(match, {turn, dice, cell, Mark::Struck})) {
      choices.back().struck = *struck;
    }
  }
  return choices;
}

Result<Game, Refused> correctedGame(const Match& match, const Correct& correct) {
  auto corrected = match.corrected(correct.turn, correct.dice, correct.cell, correct.mark);
  if (corrected) return *std::move(corrected);

  const RefusedTurn& stop = corrected.error();
  Refused refused{stop.refusal};
  if (stop.turn != correct.turn) {
    refused.otherTurn = stop.turn;
  } else if (stop.refusal == Refusal::BoxFilled) {
    refused.otherTurn = turnThatFilled(match.game(), match.game().seatOf(stop.turn), correct.cell);
  }
  return refused;
}

}  // namespace yams::play

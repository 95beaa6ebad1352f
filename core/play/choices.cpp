#include "core/play/choices.hpp"

#include <utility>

namespace yams::play {
namespace {

std::optional<int> turnThatFilled(const Game& game, Seat seat, Box box) {
  for (int turn = 0; turn < game.turnCount(); ++turn) {
    if (game.seatOf(turn) == seat && game.turns()[turn].box == box) return turn;
  }
  return std::nullopt;
}

}  // namespace

bool needsExplaining(const BoxChoice& choice) {
  return !choice.points && choice.points.error() != Refused{Refusal::BoxFilled};
}

std::vector<BoxChoice> boxChoices(const Game& game) {
  std::vector<BoxChoice> choices;
  for (const BoxRule& line : game.rules().lines()) {
    if (const auto points = game.offer(line.box)) {
      choices.push_back({line.box, *points});
    } else if (const auto refusal = game.whyNot(line.box)) {
      choices.push_back({line.box, Refused{*refusal}});
    }
  }
  return choices;
}

std::vector<BoxChoice> correctionChoices(const Match& match, int turn, const Dice& dice) {
  std::vector<BoxChoice> choices;
  for (const BoxRule& line : match.game().rules().lines()) {
    if (const auto game = correctedGame(match, {turn, dice, line.box})) {
      choices.push_back({line.box, game->turns()[turn].points});
    } else {
      choices.push_back({line.box, game.error()});
    }
  }
  return choices;
}

Result<Game, Refused> correctedGame(const Match& match, const Correct& correct) {
  auto corrected = match.corrected(correct.turn, correct.dice, correct.box);
  if (corrected) return *std::move(corrected);

  const RefusedTurn& stop = corrected.error();
  Refused refused{stop.refusal};
  if (stop.turn != correct.turn) {
    refused.otherTurn = stop.turn;
  } else if (stop.refusal == Refusal::BoxFilled) {
    refused.otherTurn = turnThatFilled(match.game(), match.game().seatOf(stop.turn), correct.box);
  }
  return refused;
}

}  // namespace yams::play

#include "native_cli/console/full/play_state.hpp"

namespace yams::cli {
namespace {

std::optional<Box> bestPayingBox(const std::vector<play::BoxChoice>& choices) {
  const play::BoxChoice* best = nullptr;
  for (const play::BoxChoice& choice : choices) {
    if (!choice.points) continue;
    if (best == nullptr || choice.points->score > best->points->score) best = &choice;
  }
  return best == nullptr ? std::nullopt : std::optional(best->cell.box);
}

}  // namespace

std::optional<Points> PlayState::offer(Box box) const {
  for (const play::BoxChoice& choice : choices) {
    if (choice.cell.box == box && choice.points) return *choice.points;
  }
  return std::nullopt;
}

PlayState stateOfTurn(const Game& game) {
  PlayState state{.seat = game.seat(), .dice = game.hand().dice().sorted()};
  if (const auto rolls = game.hand().rolls(); rolls.size() > 1) {
    state.kept = placesOf(rolls[rolls.size() - 2].keep, state.dice);
  }
  if (!game.hand().empty()) state.choices = play::boxChoices(game);
  state.cursor = bestPayingBox(state.choices);
  return state;
}

PlayState stateOfCorrection(const Match& match, int turn) {
  const Game& game = match.game();
  return withDice({.correcting = turn, .seat = game.seatOf(turn)}, match,
                  game.turns()[turn].hand.dice());
}

PlayState withDice(const PlayState& state, const Match& match, const Dice& dice) {
  PlayState next{.correcting = state.correcting, .seat = state.seat, .dice = dice};
  if (!state.correcting || !dice.isWholeRoll()) return next;
  next.dice = dice.sorted();
  next.choices = play::correctionChoices(match, *state.correcting, dice);
  next.cursor = match.game().turns()[*state.correcting].cell.box;
  return next;
}

std::bitset<kDiceCount> placesOf(const Dice& part, const Dice& shown) {
  std::bitset<kDiceCount> places;
  Dice found;
  for (int i = 0; i < shown.size(); ++i) {
    places[i] = found.count(shown[i]) < part.count(shown[i]);
    if (places[i]) found.add(shown[i]);
  }
  return places;
}

}  // namespace yams::cli

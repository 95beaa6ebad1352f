#include "core/yams/game.hpp"

namespace yams {

std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box) {
  if (!card.rules().boxes().contains(box)) return Refusal::BoxNotOnCard;
  if (!card.state().open.contains(box)) return Refusal::BoxFilled;
  const BoxSet allowed = card.rules().allowedBoxes(card.state(), dice);
  if (allowed.contains(box)) return std::nullopt;
  return allowed.lower().empty() ? Refusal::JokerNeedsUpperBox : Refusal::JokerNeedsLowerBox;
}

Game::Game(const RuleSet& rules, int playerCount)
    : rules_(&rules), cards_(playerCount, ScoreCard(rules)) {
  assert(playerCount >= 1 && playerCount <= kMaxPlayers);
  turns_.reserve(cards_.size() * rules.roundCount());
}

std::optional<Points> Game::offer(Box box) const {
  if (hand_.empty()) return std::nullopt;
  return rules_->offer(card(seat()).state(), hand_.dice(), box);
}

std::optional<Refusal> Game::roll(const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.roll(dice);
}

std::optional<Refusal> Game::reroll(const Dice& keep, const Dice& dice) {
  return finished() ? Refusal::GameOver : hand_.reroll(keep, dice);
}

std::optional<Refusal> Game::take(const Hand& hand) {
  if (finished()) return Refusal::GameOver;
  hand_ = hand;
  return std::nullopt;
}

std::optional<Refusal> Game::score(Box box) { return play(hand_, box); }

std::optional<Refusal> Game::play(const Hand& hand, Box box) {
  if (finished()) return Refusal::GameOver;
  if (hand.empty()) return Refusal::NotRolledYet;
  ScoreCard& own = cards_[seat()];
  if (const auto refusal = refusalOf(own, hand.dice(), box)) return refusal;

  const Points points = rules_->worth(own.state(), hand.dice(), box);
  own.fill(box, points);
  turns_.push_back({hand, box, points});
  hand_ = {};
  return std::nullopt;
}

std::optional<Refusal> Game::undo() {
  if (turns_.empty()) return Refusal::NothingToUndo;
  hand_ = turns_.back().hand;
  turns_.pop_back();

  // The card is filled again from the log, so that nothing of the undone turn lingers in it.
  ScoreCard& own = cards_[seat()] = ScoreCard(*rules_);
  for (int turn = seat(); turn < turnCount(); turn += playerCount()) {
    own.fill(turns_[turn].box, turns_[turn].points);
  }
  return std::nullopt;
}

}  // namespace yams

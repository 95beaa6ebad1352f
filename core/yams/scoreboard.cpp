#include "core/yams/scoreboard.hpp"

#include <cassert>

namespace yams {

std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box) {
  if (!card.rules().boxes().contains(box)) return Refusal::BoxNotOnCard;
  if (!card.state().open.contains(box)) return Refusal::BoxFilled;
  const BoxSet allowed = card.rules().allowedBoxes(card.state(), dice);
  if (allowed.contains(box)) return std::nullopt;
  return allowed.lower().empty() ? Refusal::JokerNeedsUpperBox : Refusal::JokerNeedsLowerBox;
}

Scoreboard::Scoreboard(const RuleSet& rules, int playerCount)
    : cards_(playerCount, ScoreCard(rules)) {
  assert(playerCount >= 1 && playerCount <= kMaxPlayers);
}

std::optional<Refusal> Scoreboard::refusal(const Hand& hand, Box box) const {
  if (finished()) return Refusal::GameOver;
  if (hand.empty()) return Refusal::NotRolledYet;
  return refusalOf(card(), hand.dice(), box);
}

Points Scoreboard::worth(const Hand& hand, Box box) const {
  return hand.empty() ? Points{} : rules().worth(card().state(), hand.dice(), box);
}

Points Scoreboard::step(const Hand& hand, std::optional<Box> box) {
  assert(!finished());
  const Points points = box ? worth(hand, *box) : Points{};
  if (box) cards_[seat()].fill(*box, points);
  ++turn_;
  return points;
}

void Scoreboard::skipTo(int laterTurn) {
  assert(laterTurn >= turn_ && laterTurn <= turnsInGame());
  turn_ = laterTurn;
}

}  // namespace yams

#include "core/released/bridge.hpp"

#include <bit>
#include <string>
#include <utility>

namespace yams::released {

BoxDefinition toLive(const Pay& pay) {
  if (pay.kind == Pay::Kind::Fixed) return {.id = {}, .points = pay.fixedPoints};
  return {.id = {}, .dice = pay.kind == Pay::Kind::AllDice ? PaidDice::All : PaidDice::Matched};
}

Rules toLive(const RuleSet& rules) {
  for (const RuleSet& preset : ruleSets()) {
    if (&preset == &rules) return *firstPreset(rules.id());
  }
  Definition definition{.name = std::string(rules.name()),
                        .bonus = Bonus{rules.bonus().threshold, rules.bonus().points}};
  if (rules.joker()) definition.joker = Joker{rules.joker()->extra};
  Rules::UpperBoxes upper;
  for (const Box box : rules.boxes()) {
    BoxDefinition& line = isUpper(box) ? upper[indexOf(box)] : definition.boxes.emplace_back();
    line = toLive(rules.ruleOf(box).pay);
    line.id = idOf(box);
    line.needs = {Pattern::of(rules.ruleOf(box).needs)};
    if (box == Box::FiveOfAKind) line.label = rules.name();
  }
  return {std::move(definition), std::string(rules.id()), upper};
}

// The live rules number the card's lower boxes in the released order, without gaps.
yams::Box toLive(const RuleSet& rules, Box box) {
  if (!rules.boxes().contains(box)) return kAbsentBox;
  if (isUpper(box)) return yams::upperBox(faceOf(box));
  const BoxSet::Bits before = rules.boxes().lower().bits() & (BoxSet{box}.bits() - 1);
  return static_cast<yams::Box>(kFaceCount + std::popcount(before));
}

yams::BoxSet toLive(const RuleSet& rules, BoxSet boxes) {
  yams::BoxSet set;
  for (const Box box : boxes) set = set.with(toLive(rules, box));
  return set;
}

yams::CardState toLive(const RuleSet& rules, const CardState& card) {
  return {toLive(rules, card.open), card.upper, card.extraArmed};
}

yams::Setup toLive(const Setup& setup) {
  return {toLive(*setup.rules), setup.players, setup.seed, setup.code, setup.date, setup.id};
}

std::vector<yams::ScoreCard> toLive(std::span<const ScoreCard> cards) {
  std::vector<yams::ScoreCard> live;
  for (const ScoreCard& card : cards) live.push_back(Bridge::live(card));
  return live;
}

Box fromLive(const RuleSet& rules, yams::Box box) {
  if (yams::isUpper(box)) return upperBox(yams::faceOf(box));
  auto lower = rules.boxes().lower().begin();
  for (int index = kFaceCount; index < yams::indexOf(box); ++index) ++lower;
  return *lower;
}

BoxSet fromLive(const RuleSet& rules, yams::BoxSet boxes) {
  BoxSet set;
  for (const Box box : rules.boxes()) {
    if (boxes.contains(toLive(rules, box))) set = set.with(box);
  }
  return set;
}

CardState fromLive(const RuleSet& rules, const yams::CardState& card) {
  return {fromLive(rules, card.open), card.upper, card.extraArmed};
}

Setup fromLive(const RuleSet& rules, const yams::Setup& setup) {
  return {&rules, setup.players, setup.seed, setup.code, setup.date, setup.id};
}

std::vector<ScoreCard> fromLive(const RuleSet& rules, std::span<const yams::ScoreCard> cards) {
  std::vector<ScoreCard> adapted;
  for (const yams::ScoreCard& card : cards) adapted.push_back(Bridge::adapt(rules, card));
  return adapted;
}

ScoreCard Bridge::adapt(const RuleSet& rules, const yams::ScoreCard& card) {
  ScoreCard adapted;
  adapted.rules_ = &rules;
  adapted.state_ = fromLive(rules, card.state());
  adapted.live_.emplace<yams::ScoreCard>(card);
  return adapted;
}

void Bridge::assign(Game& game, const yams::Game& from) {
  *std::any_cast<yams::Game>(&game.live_) = from;
  refresh(game);
}

// In place, since callers keep references to the cards and the turns from move to move.
void Bridge::refresh(Game& game) {
  const yams::Game& now = live(game);
  game.hand_ = now.hand();
  for (Seat seat = 0; seat < now.playerCount(); ++seat) {
    ScoreCard& card = game.cards_[seat];
    *std::any_cast<yams::ScoreCard>(&card.live_) = now.card(seat);
    card.state_ = fromLive(game.rules(), now.card(seat).state());
  }
  game.turns_.resize(now.turns().size());
  for (int index = 0; index < now.turnCount(); ++index) {
    const yams::Turn& turn = now.turns()[index];
    game.turns_[index] = {turn.hand, fromLive(game.rules(), turn.cell.box), turn.points};
  }
}

}  // namespace yams::released

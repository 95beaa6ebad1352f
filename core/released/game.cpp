#include "core/released/game.hpp"

#include <utility>

#include "core/released/bridge.hpp"

namespace yams::released {

ScoreCard::ScoreCard(const RuleSet& rules)
    : ScoreCard(Bridge::adapt(rules, yams::ScoreCard(toLive(rules)))) {}

std::optional<int> ScoreCard::scoreIn(Box box) const {
  return Bridge::live(*this).scoreIn(toLive(rules(), box));
}

int ScoreCard::bonus() const { return Bridge::live(*this).bonus(); }
int ScoreCard::extra() const { return Bridge::live(*this).extra(); }
int ScoreCard::total() const { return Bridge::live(*this).total(); }
int ScoreCard::missingForBonus() const { return Bridge::live(*this).sums(0).missingForBonus; }
bool ScoreCard::canReachBonus() const { return Bridge::live(*this).sums(0).canReachBonus; }

void ScoreCard::fill(Box box, Points points) {
  auto& live = *std::any_cast<yams::ScoreCard>(&live_);
  live.fill(toLive(rules(), box), points);
  state_ = fromLive(rules(), live.state());
}

std::vector<Standing> ranking(std::span<const ScoreCard> cards) {
  return yams::ranking(toLive(cards));
}

std::vector<Seat> winners(std::span<const ScoreCard> cards) { return yams::winners(toLive(cards)); }

std::optional<Refusal> refusalOf(const ScoreCard& card, const Dice& dice, Box box) {
  const Hand hand = dice.isWholeRoll() ? Hand::entered(dice) : Hand();
  return whyNotFilled({Bridge::live(card), hand}, toLive(card.rules(), box), Mark::Scored);
}

Game::Game(const RuleSet& rules, int playerCount)
    : rules_(&rules), live_(std::in_place_type<yams::Game>, toLive(rules), playerCount) {
  cards_ = fromLive(rules, Bridge::live(*this).cards());
  turns_.reserve(rules.lines().size() * cards_.size());
}

Seat Game::seatOf(int turn) const { return turn % Bridge::live(*this).playerCount(); }
int Game::roundOf(int turn) const { return turn / Bridge::live(*this).playerCount(); }
Seat Game::seat() const { return Bridge::live(*this).seat(); }
int Game::round() const { return Bridge::live(*this).round(); }
bool Game::finished() const { return Bridge::live(*this).finished(); }

std::optional<Points> Game::offer(Box box) const {
  return Bridge::live(*this).offer(toLive(rules(), box));
}

std::optional<Refusal> Game::whyNot(Box box) const {
  return Bridge::live(*this).whyNot(toLive(rules(), box));
}

std::optional<Refusal> Game::roll(const Dice& dice) {
  return Bridge::change(*this, [&](yams::Game& live) { return live.roll(dice); });
}

std::optional<Refusal> Game::reroll(const Dice& keep, const Dice& dice) {
  return Bridge::change(*this, [&](yams::Game& live) { return live.reroll(keep, dice); });
}

std::optional<Refusal> Game::take(const Hand& whole) {
  return Bridge::change(*this, [&](yams::Game& live) { return live.take(whole); });
}

std::optional<Refusal> Game::score(Box box) { return play(hand_, box); }

std::optional<Refusal> Game::play(const Hand& whole, Box box) {
  const Cell cell = toLive(rules(), box);
  return Bridge::change(*this, [&](yams::Game& live) { return live.play(whole, cell); });
}

std::optional<Refusal> Game::undo() {
  return Bridge::change(*this, [](yams::Game& live) { return live.undo(); });
}

Match::Match(const Setup& setup)
    : Match(setup, Game(*setup.rules, static_cast<int>(setup.players.size()))) {}

Match::Match(Setup setup, Game game)
    : setup_(std::move(setup)),
      game_(std::move(game)),
      live_(std::in_place_type<yams::Match>, toLive(setup_), Bridge::live(game_)) {
  Bridge::assign(game_, Bridge::live(*this).game());
}

std::optional<Refusal> Match::keep(const Dice& kept) {
  return Bridge::change(*this, [&](yams::Match& live) { return live.keep(kept); });
}

std::optional<Refusal> Match::enter(const Dice& dice) {
  return Bridge::change(*this, [&](yams::Match& live) { return live.enter(dice); });
}

std::optional<Refusal> Match::score(Box box) {
  const Cell cell = toLive(game_.rules(), box);
  return Bridge::change(*this, [&](yams::Match& live) { return live.score(cell); });
}

std::optional<Refusal> Match::undo() {
  return Bridge::change(*this, [](yams::Match& live) { return live.undo(); });
}

std::optional<Refusal> Match::correct(int turn, const Dice& dice, Box box) {
  const Cell cell = toLive(game_.rules(), box);
  return Bridge::change(*this, [&](yams::Match& live) { return live.correct(turn, dice, cell); });
}

Result<Game, RefusedTurn> Match::corrected(int turn, const Dice& dice, Box box) const {
  const auto live = Bridge::live(*this).corrected(turn, dice, toLive(game_.rules(), box));
  if (!live) return RefusedTurn{live.error().refusal, live.error().turn};
  Game replayed = game_;
  Bridge::assign(replayed, *live);
  return replayed;
}

}  // namespace yams::released

#include "core/released/solver.hpp"

#include <memory>

#include "core/analysis/review.hpp"
#include "core/bots/bots.hpp"
#include "core/released/bridge.hpp"
#include "core/solver/exact_worth.hpp"
#include "core/solver/turn_advice.hpp"

namespace yams::released::solver {

namespace live = yams::solver;

static_assert(kMaxRerolls == live::kMaxRerolls && kTolerance == live::kTolerance);

struct SolverBridge {
  template <class Live>
  static const Live& shared(const auto& adapter) {
    return **std::any_cast<std::shared_ptr<const Live>>(&adapter.live_);
  }
};

namespace {

const live::ExactWorth& liveOf(const UpperStates& states) {
  return SolverBridge::shared<live::ExactWorth>(states);
}
const live::ExactWorth& liveOf(const Table& table) { return liveOf(table.upperStates()); }
const live::Bots& liveOf(const Bots& bots) { return SolverBridge::shared<live::Bots>(bots); }
const live::TurnPlan& liveOf(const TurnValues& values) {
  return SolverBridge::shared<live::TurnPlan>(values);
}

live::Action liveOf(const RuleSet& rules, const Action& action) {
  if (const auto* keep = std::get_if<Keep>(&action)) return live::Keep{keep->dice};
  return live::Score{toLive(rules, std::get<Score>(action).box)};
}

live::Position liveOf(const RuleSet& rules, const Position& position) {
  return {toLive(rules, position.card), position.dice, position.rerolls};
}

live::Position momentOf(const TurnValues& values, const Dice& dice, int rerolls) {
  return {liveOf(values).sheet(), dice, rerolls};
}

// Only the seats and the costs, which are all that a review is searched by.
live::TurnReview costsOf(const TurnReview& turn) {
  live::TurnReview costs{.seat = turn.seat, .lastDiceOnly = turn.lastDiceOnly};
  for (const Decision& decision : turn.decisions) {
    costs.decisions.push_back({{}, {}, {}, decision.cost});
  }
  return costs;
}

live::Review costsOf(const Review& review) {
  live::Review costs{yamsRules(), review.finished, review.start};
  costs.players.resize(review.players.size());
  for (const TurnReview& turn : review.turns) costs.turns.push_back(costsOf(turn));
  return costs;
}

std::vector<DecisionRef> search(const Review& review, auto find) {
  const live::Review costs = costsOf(review);
  std::vector<DecisionRef> found;
  for (const live::DecisionRef ref : find(costs)) {
    found.push_back({&review.turns[ref.turn - costs.turns.data()], ref.index});
  }
  return found;
}

Action adapted(const RuleSet& rules, const live::Action& action) {
  if (const auto* keep = std::get_if<live::Keep>(&action)) return Keep{keep->dice};
  return Score{fromLive(rules, std::get<live::Score>(action).cell.box)};
}

Position adapted(const RuleSet& rules, const live::Position& position) {
  return {fromLive(rules, position.sheet.card()), position.dice, position.rerolls};
}

Decision adapted(const RuleSet& rules, const live::Decision& decision) {
  return {adapted(rules, decision.position), adapted(rules, decision.played),
          adapted(rules, decision.best), decision.cost};
}

}  // namespace

std::optional<Impossible> whyImpossible(const RuleSet& rules, const Position& position) {
  return live::whyImpossible(toLive(rules), liveOf(rules, position));
}

Result<Position, Refusal> positionOf(const Game& game) {
  const auto position = live::positionOf(Bridge::live(game));
  if (!position) return position.error();
  return adapted(game.rules(), *position);
}

int UpperStates::slotCount() const { return liveOf(*this).table()->upperStates().slotCount(); }

int UpperStates::slotOf(BoxSet open, int subtotal) const {
  return liveOf(*this).table()->upperStates().slotOf(yams::BoxSet::fromBits(open.upper().bits()),
                                                     subtotal);
}

Table::Table(const RuleSet& rules, const Kernels& kernels, const TaskRunner& run) : rules_(&rules) {
  upper_.live_ = std::make_shared<const live::ExactWorth>(live::Table(toLive(rules), kernels, run));
  for (const yams::Box box : liveOf(*this).table()->lowerBoxes()) {
    lowerBoxes_.push_back(fromLive(rules, box));
  }
}

double Table::expected(const CardState& card) const {
  return liveOf(*this).expected(toLive(rules(), card));
}

const float* Table::rowOf(const CardState& card) const {
  return liveOf(*this).table()->rowOf(toLive(rules(), card));
}

const std::array<float, live::kRollCount>& Table::scoresIn(Box box) const {
  return liveOf(*this).table()->scoresIn(toLive(rules(), box));
}

TurnValues::TurnValues(const Table& table, const CardState& card)
    : rules_(&table.rules()),
      card_(card),
      live_(std::make_shared<const live::TurnPlan>(liveOf(table), toLive(*rules_, card))) {}

double TurnValues::beforeRolling() const { return liveOf(*this).beforeRolling(); }

double TurnValues::ofRoll(const Dice& dice, int rerolls) const {
  return liveOf(*this).ofRoll(momentOf(*this, dice, rerolls));
}

double TurnValues::ofKeep(const Dice& kept, int rerolls) const {
  return of(Keep{kept}, {}, rerolls);
}

double TurnValues::ofBox(const Dice& dice, Box box) const { return of(Score{box}, dice, 0); }

double TurnValues::of(const Action& action, const Dice& dice, int rerolls) const {
  return liveOf(*this).of(liveOf(rules(), action), momentOf(*this, dice, rerolls));
}

Action TurnValues::best(const Dice& dice, int rerolls) const {
  return adapted(rules(), liveOf(*this).best(momentOf(*this, dice, rerolls)));
}

std::vector<Option> advise(const TurnValues& turn, const Dice& dice, int rerolls) {
  std::vector<Option> options;
  for (const live::Option& option : live::advise(liveOf(turn), momentOf(turn, dice, rerolls))) {
    options.push_back({adapted(turn.rules(), option.action), option.expected, option.cost});
  }
  return options;
}

std::vector<Option> advise(const Table& table, const Position& position) {
  return advise(TurnValues(table, position.card), position.dice, position.rerolls);
}

Bots::Bots(const Table& table)
    : rules_(&table.rules()), live_(std::make_shared<const live::Bots>(liveOf(table))) {}

Action Bots::choose(BotLevel level, const Game& game) const {
  return adapted(rules(), liveOf(*this).choose(level, Bridge::live(game)));
}

void Bots::playTurn(BotLevel level, Match& match) const {
  Bridge::change(match, [&](yams::Match& played) {
    liveOf(*this).playTurn(level, played);
    return std::nullopt;
  });
}

std::optional<Refusal> play(Match& match, const Action& action) {
  const live::Action move = liveOf(match.game().rules(), action);
  return Bridge::change(match, [&](yams::Match& played) { return live::play(played, move); });
}

Decision judge(const TurnValues& values, const Position& position, const Action& played) {
  const RuleSet& rules = values.rules();
  return adapted(rules,
                 live::judge(liveOf(values), liveOf(rules, position), liveOf(rules, played)));
}

Review review(const Table& table, const Game& game) {
  const RuleSet& rules = game.rules();
  const live::Review from = live::review(liveOf(table), Bridge::live(game));
  Review to{&rules, from.finished, from.start};
  for (const live::PlayerReview& player : from.players) {
    to.players.push_back({player.scored, player.total, player.luck, player.lost});
  }
  for (const live::TurnReview& turn : from.turns) {
    to.turns.push_back({turn.seat, turn.round, fromLive(rules, turn.box), turn.lastDiceOnly,
                        turn.luck, turn.lost});
    for (const live::Decision& decision : turn.decisions) {
      to.turns.back().decisions.push_back(adapted(rules, decision));
    }
  }
  return to;
}

Grade TurnReview::worstGrade() const { return costsOf(*this).worstGrade(); }
bool Review::hasLastDiceOnly() const { return costsOf(*this).hasLastDiceOnly(); }

std::vector<DecisionRef> decisionsOf(const Review& review, Seat seat) {
  return search(review, [&](const live::Review& costs) { return live::decisionsOf(costs, seat); });
}

std::vector<DecisionRef> costliest(const Review& review) { return search(review, live::costliest); }

std::array<int, live::kGrades.size()> gradeCounts(const Review& review, Seat seat) {
  return live::gradeCounts(costsOf(review), seat);
}

}  // namespace yams::released::solver

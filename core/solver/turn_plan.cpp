#include "core/solver/turn_plan.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/solver/turn_passes.hpp"

namespace yams::solver {
namespace {

// A few roundings of a float.
constexpr double kRelativeTolerance = 3e-7;

constexpr Node kNothingKept = nodeOf({});

Throw throwOf(const Position& position) {
  // Every column admits real dice, as it does a first roll.
  if (position.rerolls == kMaxRerolls || position.trusted) return Throw::First;
  return position.dry ? Throw::AllFive : Throw::Part;
}

Action actionOf(const Ending& ending) {
  return ending.mark == Mark::Struck ? Action(Strike{ending.cell}) : Score{ending.cell};
}

}  // namespace

TurnPlan::TurnPlan(const Worth& worth, const Sheet& sheet)
    : worth_(&worth),
      endings_(worth.boxScores(), sheet, Grain::Futures),
      worths_(endings_.size()),
      beforeRolling_(worth.appraise(sheet, endings_.all(), worths_)),
      baseline_(beforeRolling_) {
  for (int i = 0; i < endings_.size(); ++i) worths_[i] += endings_[i].gain;
  plan();
}

TurnPlan::TurnPlan(const Worth& worth, const Sheet& sheet, const Goal& goal)
    : worth_(&worth),
      endings_(worth.boxScores(), sheet, Grain::Scores),
      worths_(endings_.size()),
      beforeRolling_(worth.appraise(sheet, endings_.all(), worths_)) {
  for (int i = 0; i < endings_.size(); ++i) {
    worths_[i] = goal(endings_[i], worths_[i] + endings_[i].gain);
  }
  baseline_ = worths_.front();
  plan();
}

void TurnPlan::plan() {
  double largest = 0;
  relative_.resize(worths_.size());
  for (std::size_t i = 0; i < worths_.size(); ++i) {
    relative_[i] = static_cast<float>(worths_[i] - baseline_);
    largest = std::max(largest, std::abs(worths_[i]));
  }
  int mostSloped = 0;
  for (const Endings::Offer& offer : endings_.offers()) {
    const int most = worth_->boxScores().of(offer.cell.box).scores.back();
    mostSloped = std::max(mostSloped, std::abs(offer.slope) * most);
  }
  tolerance_ = std::max(kTolerance, kRelativeTolerance * (largest + mostSloped));
  planRerolls();
  if (endings_.offers(ColumnDice::Called)) planCalls();
}

void TurnPlan::stop(Throw thrown, Nodes& nodes) const {
  turn::choose(endings_, relative_.data(), nodes.data(), thrown);
}

void TurnPlan::planRerolls() {
  auto& [last, first] = nodes_;
  stop(Throw::Part, last);
  turn::averageKeeps(last.data());

  // Keeping nothing leads to rolls that a dry column admits, so it has a value of its own.
  const bool mindsDry = endings_.offers(ColumnDice::Dry);
  Nodes dry;
  if (mindsDry) {
    dry = last;
    stop(Throw::AllFive, dry);
    dry[kNothingKept] = last[kNothingKept] = turn::averageRolls(dry.data());
  }

  first = last;
  turn::chooseKeeps(first.data());
  turn::averageKeeps(first.data());
  if (mindsDry) {
    turn::chooseKeeps(dry.data());
    first[kNothingKept] = turn::averageRolls(dry.data());
  }
}

void TurnPlan::planCalls() {
  const auto offers = endings_.offers();
  calls_.reserve(offers.size());
  for (int i = 0; i < std::ssize(offers); ++i) {
    if (offers[i].dice == ColumnDice::Called) calls_.push_back(i);
  }
  const int count = static_cast<int>(calls_.size());
  const auto rolls = lattice().rolls();
  callGroups_.resize((count + kCallsAtOnce - 1) / kCallsAtOnce);
  for (int begin = 0; begin < count; begin += kCallsAtOnce) {
    // Lanes that are left over repeat the last call.
    const float* worths[kCallsAtOnce];
    const std::uint8_t* indices[kCallsAtOnce];
    float sloped[kCallsAtOnce][kRollCount];
    for (int lane = 0; lane < kCallsAtOnce; ++lane) {
      const Endings::Offer& offer = offerOf(std::min(begin + lane, count - 1));
      const BoxScores::OfBox& scored = worth_->boxScores().of(offer.cell.box);
      indices[lane] = scored.ofRoll.data();
      worths[lane] = offer.slope == 0 ? &relative_[offer.first] : sloped[lane];
      for (std::size_t i = 0; offer.slope != 0 && i < scored.scores.size(); ++i) {
        sloped[lane][i] =
            relative_[offer.first] + static_cast<float>(offer.slope * scored.scores[i]);
      }
    }

    auto& [last, first] = callGroups_[begin / kCallsAtOnce].nodes;
    for (int rank = 0; rank < kRollCount; ++rank) {
      const auto of = [&worths, &indices, rank](int lane) {
        return worths[lane][indices[lane][rank]];
      };
      last[rolls[rank]] = CallLanes{of(0), of(1), of(2), of(3)};
    }
    turn::averageKeeps(last);
    std::copy_n(last, kNodeCount, first);
    turn::chooseKeeps(first);
    turn::averageKeeps(first);
  }
}

TurnPlan::Nodes TurnPlan::firstChoices() const {
  Nodes nodes = nodes_.back();
  for (const CallGroup& group : callGroups_) {
    for (int node = 0; node < kNodeCount; ++node) {
      const CallLanes calls = group.nodes[kMaxRerolls - 1][node];
      nodes[node] =
          larger(nodes[node], larger(larger(calls[0], calls[1]), larger(calls[2], calls[3])));
    }
  }
  stop(Throw::First, nodes);
  return nodes;
}

double TurnPlan::mean() const {
  Nodes nodes = firstChoices();
  turn::chooseKeeps(nodes.data());
  return baseline_ + turn::averageRolls(nodes.data());
}

int TurnPlan::callIn(const Position& position) const {
  if (!position.called) return kNoCall;
  int call = 0;
  while (offerOf(call).cell != *position.called) ++call;
  return call;
}

double TurnPlan::ofCall(int call, Node roll) const {
  float kept = kClosed;
  for (const Node keep : lattice().keepsOf(roll)) {
    kept = larger(kept, keepOf(call, kMaxRerolls, keep));
  }
  const int rank = worth_->boxScores().rankOf(roll);
  return std::max(baseline_ + kept, ofOutcome(endings_.outcomeOf(offerOf(call), rank)));
}

double TurnPlan::ofEnding(const Ending& ending) const {
  return ending.gain + worth_->expected(endings_.after(ending));
}

// Calls `visit` with each action's value, and a function that makes the action.
void TurnPlan::forEachAction(const Position& position, auto visit) const {
  assert(position.sheet == sheet() && position.dice.isWholeRoll());
  const Node roll = nodeOf(position.dice);
  const int call = callIn(position);
  const auto visitOutcome = [&](Endings::Outcome outcome) {
    visit(ofOutcome(outcome), [&] { return actionOf(endings_[outcome.ending]); });
  };
  if (call == kNoCall) {
    endings_.forEachOutcome(roll, throwOf(position), visitOutcome);
  } else {
    visitOutcome(endings_.outcomeOf(offerOf(call), worth_->boxScores().rankOf(roll)));
  }

  if (position.trusted && endings_.grain() == Grain::Futures) {
    for (const Endings::Offer& offer : endings_.offers()) {
      if (offer.dice == ColumnDice::Any) continue;
      visit(ofEnding(striking(rules(), sheet(), offer.cell)), [&] { return Strike{offer.cell}; });
    }
  }

  if (position.rerolls == 0) return;
  for (const Node keep : lattice().keepsOf(roll)) {
    visit(baseline_ + keepOf(call, position.rerolls, keep),
          [&] { return Keep{lattice().dice(keep)}; });
  }

  if (position.rerolls < kMaxRerolls || position.trusted || position.called) return;
  for (int each = 0; each < std::ssize(calls_); ++each) {
    visit(ofCall(each, roll), [&] { return CallBox{offerOf(each).cell}; });
  }
}

double TurnPlan::ofRoll(const Position& position) const {
  double best = baseline_ + kClosed;
  forEachAction(position, [&](double value, auto) { best = larger(best, value); });
  return best;
}

std::vector<Option> TurnPlan::options(const Position& position) const {
  std::vector<Option> all;
  all.reserve(endings_.offers().size() + calls_.size() + (1 << kDiceCount));
  forEachAction(position, [&](double value, auto action) { all.push_back({action(), value}); });
  return all;
}

std::vector<Action> TurnPlan::actions(const Position& position) const {
  std::vector<Action> all;
  for (const Option& option : options(position)) all.push_back(option.action);
  return all;
}

Action TurnPlan::best(const Position& position) const {
  const double enough = ofRoll(position) - tolerance_;
  std::optional<Action> first;
  forEachAction(position, [&](double value, auto action) {
    if (value >= enough && !first) first = action();
  });
  return *first;
}

double TurnPlan::of(const Action& action, const Position& position) const {
  if (const auto* keep = std::get_if<Keep>(&action)) {
    return baseline_ + keepOf(callIn(position), position.rerolls, nodeOf(keep->dice));
  }
  if (endings_.grain() == Grain::Futures) {
    if (const auto ending = endingOf(rules(), position, action)) return ofEnding(*ending);
  }
  const std::vector<Option> all = options(position);
  const auto isIt = [&](const Option& option) { return option.action == action; };
  assert(std::any_of(all.begin(), all.end(), isIt));
  return std::find_if(all.begin(), all.end(), isIt)->expected;
}

}  // namespace yams::solver

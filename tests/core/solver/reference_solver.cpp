#include "tests/core/solver/reference_solver.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <vector>

namespace yams::test {
namespace {

using Values = std::vector<double>;

// Every roll and every keep, numbered, and how they lead to each other.
struct Chances {
  std::vector<Dice> rolls;
  std::vector<Dice> keeps;
  std::vector<std::vector<int>> keepsOfRoll;
  std::vector<std::vector<std::pair<int, double>>> rollsOfKeep;  // With their probabilities.
};

int numberOf(std::vector<Dice>& all, const Dice& dice) {
  const auto place = std::find(all.begin(), all.end(), dice) - all.begin();
  if (place == std::ssize(all)) all.push_back(dice.sorted());
  return static_cast<int>(place);
}

void rollTheRest(const Dice& dice, double odds, Chances& chances, std::map<int, double>& outcomes) {
  if (dice.isWholeRoll()) {
    outcomes[numberOf(chances.rolls, dice)] += odds;
    return;
  }
  for (Face face = 1; face <= kFaceCount; ++face) {
    Dice more = dice;
    more.add(face);
    rollTheRest(more, odds / kFaceCount, chances, outcomes);
  }
}

// The first keep is that of no dice.
Chances listChances() {
  Chances chances{.rolls = {}, .keeps = {Dice{}}, .keepsOfRoll = {}, .rollsOfKeep = {}};
  std::map<int, double> outcomes;
  rollTheRest({}, 1, chances, outcomes);
  for (const Dice& roll : chances.rolls) {
    std::set<int> keeps;
    for (int held = 0; held < (1 << kDiceCount) - 1; ++held) {
      Dice keep;
      for (int die = 0; die < kDiceCount; ++die) {
        if ((held >> die & 1) != 0) keep.add(roll[die]);
      }
      keeps.insert(numberOf(chances.keeps, keep));
    }
    chances.keepsOfRoll.emplace_back(keeps.begin(), keeps.end());
  }
  for (const Dice& keep : chances.keeps) {
    outcomes.clear();
    rollTheRest(keep, 1, chances, outcomes);
    chances.rollsOfKeep.emplace_back(outcomes.begin(), outcomes.end());
  }
  return chances;
}

const Chances& chances() {
  static const Chances kChances = listChances();
  return kChances;
}

class Turn {
 public:
  Turn(const Rules& rules, const CardState& card, const Future& future)
      : rules_(rules), card_(card), future_(future) {
    for (const Dice& roll : chances().rolls) {
      double best = -std::numeric_limits<double>::infinity();
      for (const Box box : rules.allowedBoxes(card, roll)) best = std::max(best, ofBox(roll, box));
      ofBestBox_.push_back(best);
    }
  }

  double ofBox(const Dice& roll, Box box) const {
    const Points points = rules_.worth(card_, roll, box);
    const CardState after = rules_.after(card_, box, points.score);
    const int bonus = rules_.bonusFor(after.upper) - rules_.bonusFor(card_.upper);
    const int sign = box == rules_.moinsBox() ? -1 : 1;
    return sign * points.score + points.extra + bonus + future_(after);
  }

  // With so many rolls to go, counting the one that follows the keep.
  Values ofKeeps(int rolls) const {
    const Values ofRoll = ofRolls(rolls - 1);
    Values values;
    for (const auto& outcomes : chances().rollsOfKeep) {
      double mean = 0;
      for (const auto& [roll, odds] : outcomes) mean += odds * ofRoll[roll];
      values.push_back(mean);
    }
    return values;
  }

 private:
  Values ofRolls(int rerolls) const {
    Values values = ofBestBox_;
    if (rerolls == 0) return values;
    const Values ofKeep = ofKeeps(rerolls);
    for (std::size_t roll = 0; roll < values.size(); ++roll) {
      for (const int keep : chances().keepsOfRoll[roll]) {
        values[roll] = std::max(values[roll], ofKeep[keep]);
      }
    }
    return values;
  }

  const Rules& rules_;
  CardState card_;
  const Future& future_;
  Values ofBestBox_;
};

}  // namespace

double referenceTurn(const Rules& rules, const CardState& card, const Future& future) {
  return card.open.empty() ? 0 : Turn(rules, card, future).ofKeeps(3).front();
}

std::map<std::string, double> referenceActions(const Rules& rules, const CardState& card,
                                               const Future& future, const Dice& dice,
                                               int rerolls) {
  const Turn turn(rules, card, future);
  std::map<std::string, double> actions;
  for (const Box box : rules.allowedBoxes(card, dice)) {
    actions["score " + idOf(rules, box)] = turn.ofBox(dice, box);
  }
  const Values ofKeep = rerolls > 0 ? turn.ofKeeps(rerolls) : Values{};
  for (std::size_t i = 0; i < ofKeep.size(); ++i) {
    const Dice& keep = chances().keeps[i];
    if (dice.contains(keep)) actions["keep " + (keep.empty() ? "-" : keep.toString())] = ofKeep[i];
  }
  return actions;
}

double ReferenceSolver::expected(const CardState& card) {
  // Beyond the threshold, the subtotal no longer matters, unless the bonus grows with it.
  const bool grows = rules_->bonus() && rules_->bonus()->grows;
  const int upper = grows ? card.upper : std::min(card.upper, rules_->bonusAt());
  const std::tuple key{card.open.bits(), upper, card.extraArmed};
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const double value =
      referenceTurn(*rules_, card, [this](const CardState& next) { return expected(next); });
  return known_[key] = value;
}

void ReferenceSolver::forEachCard(
    const std::function<void(const CardState&, double)>& visit) const {
  for (const auto& [key, value] : known_) {
    const auto& [open, upper, extraArmed] = key;
    visit({BoxSet::fromBits(open), upper, extraArmed}, value);
  }
}

}  // namespace yams::test

#include "tests/support/plain_turn.hpp"

#include <algorithm>
#include <utility>

namespace yams::test {
namespace {

enum Known { kOfRoll, kOfDryRoll, kOfKeep, kOfScore, kOfStrike };

int numberOf(const Dice& dice) {
  int number = 0;
  for (Face face = 1; face <= kFaceCount; ++face) number = number * 6 + dice.count(face);
  return number;
}

int numberOf(std::optional<Cell> cell) {
  return cell ? cell->column * kMaxBoxes + indexOf(cell->box) : -1;
}

template <class Key>
double remembered(std::map<Key, double>& known, const Key& key, auto work) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known.emplace(key, work()).first->second;
}

}  // namespace

PlainTurn::PlainTurn(ScoreCard card, CardValue after)
    : card_(std::move(card)), after_(std::move(after)) {}

std::vector<PlainTurn::Valued> PlainTurn::actions(const Hand& hand, std::optional<Cell> called) {
  std::vector<Valued> all;
  const TurnState turn{card_, hand, called};
  for (int column = 0; column < card_.rules().columnCount(); ++column) {
    for (const Box box : card_.state(column).open) {
      const Cell cell{box, column};
      if (!whyNotFilled(turn, cell, Mark::Scored)) {
        all.push_back({solver::Score{cell}, ofCell(hand.dice(), cell, Mark::Scored)});
      }
      if (!whyNotFilled(turn, cell, Mark::Struck)) {
        all.push_back({solver::Strike{cell}, ofCell(hand.dice(), cell, Mark::Struck)});
      }
      if (!whyNotCalled(turn, cell)) all.push_back({solver::CallBox{cell}, ofRoll(hand, cell)});
    }
  }
  if (hand.rerollsLeft() == 0) return all;

  std::vector<Dice> keeps{Dice{}};
  for (Face face = 1; face <= kFaceCount; ++face) {
    const std::size_t without = keeps.size();
    for (std::size_t i = 0; i < without * hand.dice().count(face); ++i) {
      keeps.push_back(keeps[i]);
      keeps.back().add(face);
    }
  }
  keeps.pop_back();  // All five.
  for (const Dice& kept : keeps) all.push_back({solver::Keep{kept}, ofKeep(hand, kept, called)});
  return all;
}

double PlainTurn::beforeRolling() { return ofKeep({}, {}, std::nullopt); }

double PlainTurn::ofRoll(const Hand& hand, std::optional<Cell> called) {
  const auto rolls = hand.rolls();
  const bool dry = rolls.size() > 1 && rolls[rolls.size() - 2].keep.empty();
  const std::tuple<int, int, int, int> key{dry ? kOfDryRoll : kOfRoll, numberOf(hand.dice()),
                                           hand.rerollsLeft(), numberOf(called)};
  return remembered(known_, key, [&] {
    double best = -1e18;
    for (const Valued& valued : actions(hand, called)) best = std::max(best, valued.value);
    return best;
  });
}

double PlainTurn::ofKeep(const Hand& hand, const Dice& kept, std::optional<Cell> called) {
  // The other dice are added in ascending order, with the chance of all their orders.
  const std::function<double(const Dice&, Face, int, double)> sumFrom =
      [&](const Dice& dice, Face last, int alike, double chance) {
        if (dice.isWholeRoll()) {
          Hand next = hand;
          [[maybe_unused]] const auto refusal =
              hand.empty() ? next.roll(dice) : next.reroll(kept, dice);
          return chance * ofRoll(next, called);
        }
        double sum = 0;
        for (Face face = last; face <= kFaceCount; ++face) {
          Dice more = dice;
          more.add(face);
          const int run = face == last ? alike + 1 : 1;
          sum += sumFrom(more, face, run, chance * (more.size() - kept.size()) / run / kFaceCount);
        }
        return sum;
      };
  const std::tuple<int, int, int, int> key{kOfKeep, numberOf(kept), hand.rolls().size(),
                                           numberOf(called)};
  return remembered(known_, key, [&] { return sumFrom(kept, 1, 0, 1); });
}

double PlainTurn::ofCell(const Dice& dice, Cell cell, Mark mark) {
  const Points points = card_.worth(dice, cell, mark);
  const std::tuple<int, int, int, int> key{mark == Mark::Struck ? kOfStrike : kOfScore,
                                           points.score, points.extra, numberOf(cell)};
  return remembered(known_, key, [&] {
    ScoreCard filled = card_;
    filled.fill(cell, points, mark);
    return after_(filled);
  });
}

}  // namespace yams::test

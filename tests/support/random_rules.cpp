#include "tests/support/random_rules.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace yams::test {
namespace {

Pattern randomPattern(Random& random) {
  const int kind = random.below(5);
  std::string text;
  if (kind == 0) {
    text = (random.below(2) == 0 ? "sum<=" : "sum>=") + std::to_string(5 + random.below(26));
  }
  for (int left = kind == 0 ? 0 : 1 + random.below(kDiceCount); left > 0; --left) {
    text += static_cast<char>(kind < 3 ? 'a' + random.below(3) : '1' + random.below(kFaceCount));
  }
  return Pattern::parse(text).value();
}

int randomPoints(Random& random) {
  return std::array{0, random.below(60), random.below(60), kMaxPoints}[random.below(4)];
}

BoxDefinition randomBoxOf(std::string id, Random& random) {
  BoxDefinition box{std::move(id)};
  for (int left = random.below(4); left > 0; --left) {
    const Pattern pattern = randomPattern(random);
    if (std::count(box.needs.begin(), box.needs.end(), pattern) == 0) box.needs.push_back(pattern);
  }
  box.points = randomPoints(random);
  box.dice = static_cast<PaidDice>(random.below(3));
  if (random.below(4) == 0) box.label = "Été \"<b>\" 骰 " + box.id;
  return box;
}

}  // namespace

Rules randomRules(Random& random) {
  Definition rules{.name = "Chez " + std::to_string(random.below(1000)), .columns = {}};
  const auto insert = [&](BoxDefinition box) {
    const int place = random.below(static_cast<int>(rules.boxes.size()) + 1);
    rules.boxes.insert(rules.boxes.begin() + place, std::move(box));
  };
  if (random.below(5) == 0) {
    rules.joker = Joker{randomPoints(random)};
    insert({"yams", {Pattern::parse("aaaaa").value()}, 50});
  }
  rules.spread = static_cast<Spread>(random.below(4));
  if (rules.spread != Spread::None) {
    for (const char* id : {"plus", "moins"}) insert({id, {}, 0, PaidDice::All});
  }
  constexpr std::array kIds{"full", "paire", "suite", "double_paire", "chance"};
  for (int size = 1 + random.below(kMaxLowerBoxes); std::ssize(rules.boxes) < size;) {
    const std::size_t number = rules.boxes.size();
    const bool usual = number < kIds.size() && random.below(2) == 0;
    insert(randomBoxOf(usual ? kIds[number] : "box_" + std::to_string(number), random));
  }
  if (random.below(4) != 0) {
    rules.bonus = Bonus{1 + random.below(kMaxBonusAt), randomPoints(random), random.below(3) == 0};
  }
  if (rules.joker || random.below(5) == 0) rules.columns.emplace_back();
  for (int left = rules.columns.empty() ? 1 + random.below(kMaxColumns) : 0; left > 0; --left) {
    rules.columns.push_back({kColumnKinds[random.below(kColumnKinds.size())],
                             random.below(2) == 0 ? 1 : 1 + random.below(kMaxTimes)});
  }
  return Rules(rules);
}

}  // namespace yams::test

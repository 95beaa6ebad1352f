#include "core/rules/rules.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace yams {
namespace {

template <Face kFace>
BoxDefinition upperBoxOf() {
  const auto ofFace = [](const Dice& dice) { return kFace * dice.count(kFace); };
  return {"nombre" + std::to_string(kFace), {Pattern::of(ofFace)}, 0, PaidDice::Matched};
}

Rules::UpperBoxes usualUpperBoxes() {
  return {upperBoxOf<1>(), upperBoxOf<2>(), upperBoxOf<3>(),
          upperBoxOf<4>(), upperBoxOf<5>(), upperBoxOf<6>()};
}

// Advice and the bots break ties by the boxes' numbers, and have always put the pairs last.
bool isNumberedLast(const BoxDefinition& box) {
  return box.id == "paire" || box.id == "double_paire";
}

}  // namespace

int payOf(const BoxDefinition& box, int matched, const Dice& dice) {
  if (matched == 0) return 0;
  switch (box.dice) {
    case PaidDice::None: break;
    case PaidDice::Matched: return box.points + matched;
    case PaidDice::All: return box.points + dice.sum();
  }
  return box.points;
}

Rules::Rules(Definition definition, std::string presetId)
    : Rules(Data{std::move(definition), std::move(presetId), false}, usualUpperBoxes()) {}

Rules::Rules(Definition definition, std::string ownId, const UpperBoxes& upper)
    : Rules(Data{std::move(definition), std::move(ownId), true}, upper) {}

Rules::Rules(Data data, const UpperBoxes& upper) {
  const Definition& given = data.definition;
  assert(std::ssize(given.boxes) <= kMaxLowerBoxes);
  assert(!given.columns.empty() && std::ssize(given.columns) <= kMaxColumns);
  data.lines = std::vector<BoxDefinition>(kMaxBoxes + 1);
  const auto add = [&](int index, const BoxDefinition& line) {
    const auto box = static_cast<Box>(index);
    data.lines[index] = line;
    data.order.push_back(box);
    boxSet_ = boxSet_.with(box);
    if (line.id == kYamsId) yams_ = box;
    if (given.spread == Spread::None || (line.id != kPlusId && line.id != kMoinsId)) return;
    (line.id == kPlusId ? plus_ : moins_) = box;
    data.lines[index] = {line.id, {}, 0, PaidDice::All, line.label};
  };
  for (int index = 0; index < kFaceCount; ++index) {
    if (!upper[index].id.empty()) add(index, upper[index]);
  }
  int next = kFaceCount;
  int nextOfLast = kFaceCount;
  for (const BoxDefinition& line : given.boxes) nextOfLast += isNumberedLast(line) ? 0 : 1;
  for (const BoxDefinition& line : given.boxes) {
    add(isNumberedLast(line) ? nextOfLast++ : next++, line);
  }

  bonus_ = given.bonus.value_or(bonus_);
  roundCount_ = boxSet_.size() * static_cast<int>(given.columns.size());
  hasJoker_ = given.joker.has_value();
  data_ = std::make_shared<const Data>(std::move(data));
}

std::optional<Box> Rules::boxWithId(std::string_view boxId) const {
  for (const Box box : boxSet_) {
    if ((*this)[box].id == boxId) return box;
  }
  return std::nullopt;
}

bool Rules::hasOneFreeColumn() const {
  return columnCount() == 1 && columns().front() == ColumnDefinition{};
}

std::vector<Cell> Rules::cells() const {
  std::vector<Cell> all;
  all.reserve(roundCount_);
  for (int column = 0; column < columnCount(); ++column) {
    for (const Box box : boxes()) all.emplace_back(box, column);
  }
  return all;
}

int Rules::score(Box box, const Dice& dice) const {
  const BoxDefinition& line = (*this)[box];
  int matched = line.needs.empty() ? dice.sum() : 0;
  for (const Pattern& pattern : line.needs) matched = std::max(matched, pattern.matched(dice));
  return payOf(line, matched, dice);
}

BoxSet Rules::allowedBoxes(const CardState& card, const Dice& dice) const {
  if (!isJoker(card, dice)) return card.open;
  const Box matching = upperBox(dice[0]);
  if (card.open.contains(matching)) return {matching};
  return card.open.lower().empty() ? card.open : card.open.lower();
}

Points Rules::worth(const CardState& card, const Dice& dice, Box box) const {
  if (!isJoker(card, dice)) return {.score = score(box, dice)};
  const bool standsIn = !isUpper(box) && !card.open.contains(upperBox(dice[0]));
  return {.score = standsIn ? payOf((*this)[box], dice.sum(), dice) : score(box, dice),
          .extra = card.extraArmed ? joker()->extra : 0};
}

bool Rules::operator==(const Rules& other) const {
  return data_ == other.data_ ||
         (definition() == other.definition() && data_->lines == other.data_->lines);
}

}  // namespace yams

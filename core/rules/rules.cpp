#include "core/rules/rules.hpp"

#include <algorithm>
#include <utility>

namespace yams {
namespace {

template <Face kFace>
BoxDefinition upperBoxOf() {
  const auto ofFace = [](const Dice& dice) { return kFace * dice.count(kFace); };
  return {"nombre" + std::to_string(kFace), {Pattern::of(ofFace)}, 0, PaidDice::Matched};
}

int payOf(const BoxDefinition& box, int matched, const Dice& dice) {
  if (matched == 0) return 0;
  switch (box.dice) {
    case PaidDice::None: break;
    case PaidDice::Matched: return box.points + matched;
    case PaidDice::All: return box.points + dice.sum();
  }
  return box.points;
}

}  // namespace

Rules::Rules(Definition definition, std::string presetId) {
  Data data{std::move(definition), std::move(presetId)};
  data.lines = {upperBoxOf<1>(), upperBoxOf<2>(), upperBoxOf<3>(),
                upperBoxOf<4>(), upperBoxOf<5>(), upperBoxOf<6>()};
  data.lines.insert(data.lines.end(), data.definition.boxes.begin(), data.definition.boxes.end());
  data.boxes = BoxSet::fromBits((1U << data.lines.size()) - 1);
  data_ = std::make_shared<const Data>(std::move(data));
}

std::optional<Box> Rules::boxWithId(std::string_view boxId) const {
  for (const Box box : boxes()) {
    if ((*this)[box].id == boxId) return box;
  }
  return std::nullopt;
}

bool Rules::hasOneFreeColumn() const {
  return columnCount() == 1 && columns().front() == ColumnDefinition{};
}

int Rules::score(Box box, const Dice& dice) const {
  const BoxDefinition& line = (*this)[box];
  int matched = line.needs.empty() ? dice.sum() : 0;
  for (const Pattern& pattern : line.needs) matched = std::max(matched, pattern.matched(dice));
  return payOf(line, matched, dice);
}

bool Rules::operator==(const Rules& other) const {
  return data_ == other.data_ ||
         (definition() == other.definition() && data_->lines == other.data_->lines);
}

}  // namespace yams

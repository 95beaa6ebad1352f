#include "core/rules/example.hpp"

#include <algorithm>
#include <array>

namespace yams {
namespace {

// In this order, the first few never form a straight.
constexpr std::array kExampleFaces{5, 2, 6, 1, 3, 4};

Dice withOtherFaces(Dice dice) {
  for (const Face face : kExampleFaces) {
    if (!dice.isWholeRoll() && dice.count(face) == 0) dice.add(face);
  }
  return dice;
}

// The dice after those of the pattern repeat one of them, so as not to lengthen a straight.
Dice exampleOfDigits(Dice dice) {
  if (dice.size() < kDiceCount - 1) return withOtherFaces(dice);
  if (!dice.isWholeRoll()) dice.add(dice[1]);
  return dice;
}

Dice exampleOfLetters(const Pattern& pattern) {
  Dice dice;
  for (std::size_t group = 0; group < pattern.groups().size(); ++group) {
    for (int i = 0; i < pattern.groups()[group]; ++i) dice.add(kExampleFaces[group]);
  }
  return withOtherFaces(dice);
}

// As even as can be, but for one pip that keeps them from being five alike.
Dice exampleOfSum(int limit) {
  const int sum = std::clamp(limit, kDiceCount, kDiceCount * kFaceCount);
  std::array<Face, kDiceCount> faces{};
  for (int i = 0; i < kDiceCount; ++i) faces[i] = (sum + i) / kDiceCount;
  if (faces.front() > 1 && faces.back() < kFaceCount) {
    --faces.front();
    ++faces.back();
  }
  Dice dice;
  for (const Face face : faces) dice.add(face);
  return dice;
}

}  // namespace

Dice exampleOf(const Rules& rules, Box box) {
  if (isUpper(box)) return withOtherFaces({faceOf(box), faceOf(box), faceOf(box)});
  const BoxDefinition& line = rules[box];
  if (line.needs.empty()) return line.id == kMoinsId ? Dice{1, 1, 2, 2, 4} : Dice{3, 4, 5, 5, 6};
  const Pattern& pattern = line.needs.front();
  if (pattern.kind() == Pattern::Kind::Letters) return exampleOfLetters(pattern);
  if (pattern.kind() == Pattern::Kind::Digits) return exampleOfDigits(pattern.faces());
  return exampleOfSum(pattern.limit());
}

}  // namespace yams

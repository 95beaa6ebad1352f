#include "core/rules/pattern.hpp"

#include <algorithm>

#include "core/base/parse.hpp"

namespace yams {
namespace {

constexpr std::string_view kSumAtMost = "sum<=";
constexpr std::string_view kSumAtLeast = "sum>=";

}  // namespace

std::optional<Pattern> Pattern::parse(std::string_view text) {
  if (const bool atMost = text.starts_with(kSumAtMost); atMost || text.starts_with(kSumAtLeast)) {
    const auto limit = parseInteger<int>(text.substr(kSumAtMost.size()));
    if (!limit || *limit < 0) return std::nullopt;
    if (atMost ? *limit < kDiceCount : *limit > kDiceCount * kFaceCount) return std::nullopt;
    Pattern sum(atMost ? Kind::SumAtMost : Kind::SumAtLeast);
    sum.limit_ = *limit;
    return sum;
  }
  if (text.empty() || text.size() > std::size_t{kDiceCount}) return std::nullopt;
  if (!isFace(text.front() - '0')) return parseLetters(text);

  Pattern digits(Kind::Digits);
  for (const char digit : text) {
    if (!isFace(digit - '0')) return std::nullopt;
    digits.faces_.add(digit - '0');
  }
  digits.faces_ = digits.faces_.sorted();
  return digits;
}

std::optional<Pattern> Pattern::parseLetters(std::string_view text) {
  if (std::any_of(text.begin(), text.end(), [](char c) { return c < 'a' || c > 'z'; })) {
    return std::nullopt;
  }
  Pattern letters(Kind::Letters);
  std::size_t found = 0;
  for (int size = kDiceCount; size > 0; --size) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text.find(text[i]) == i && std::count(text.begin(), text.end(), text[i]) == size) {
        letters.groups_[found++] = static_cast<std::uint8_t>(size);
      }
    }
  }
  return letters;
}

Pattern Pattern::of(Function function) {
  Pattern code(Kind::Function);
  code.function_ = function;
  return code;
}

int Pattern::matched(const Dice& dice) const {
  switch (kind_) {
    case Kind::Letters: return matchedLetters(dice);
    case Kind::Digits: return dice.contains(faces_) ? faces_.sum() : 0;
    case Kind::SumAtMost: return dice.sum() <= limit_ ? dice.sum() : 0;
    case Kind::SumAtLeast: return dice.sum() >= limit_ ? dice.sum() : 0;
    case Kind::Function: return function_(dice);
  }
  return 0;
}

// Each group, the largest first, takes the highest face left that has enough dice. No other choice
// sums to more: a smaller group could use any face that a larger one can, and gains less from it.
int Pattern::matchedLetters(const Dice& dice) const {
  int sum = 0;
  unsigned taken = 0;
  for (const int size : groups_) {
    if (size == 0) break;
    Face face = kFaceCount;
    while (face > 0 && (dice.count(face) < size || (taken >> face & 1U) != 0)) --face;
    if (face == 0) return 0;
    taken |= 1U << face;
    sum += size * face;
  }
  return sum;
}

std::string Pattern::text() const {
  switch (kind_) {
    case Kind::Letters: {
      std::string letters;
      char letter = 'a';
      for (const std::size_t size : groups_) letters.append(size, letter++);
      return letters;
    }
    case Kind::Digits: return faces_.toString();
    case Kind::SumAtMost: return std::string(kSumAtMost) + std::to_string(limit_);
    case Kind::SumAtLeast: return std::string(kSumAtLeast) + std::to_string(limit_);
    case Kind::Function: break;
  }
  return {};
}

}  // namespace yams

#include "core/yams/dice.hpp"

namespace yams {

std::optional<Dice> Dice::parse(std::string_view text) {
  Dice dice;
  for (const char c : text) {
    if (c == ' ' || c == '\t' || c == ',') continue;
    if (!isFace(c - '0') || dice.isWholeRoll()) return std::nullopt;
    dice.add(c - '0');
  }
  return dice;
}

Dice Dice::sorted() const {
  Dice result = *this;
  for (int i = 0; i < size_; ++i) {
    // A die's place is the number of dice that come before it, which takes no branch to count.
    int place = 0;
    for (int j = 0; j < size_; ++j)
      place += faces_[j] * kDiceCount + j < faces_[i] * kDiceCount + i;
    result.faces_[place] = faces_[i];
  }
  return result;
}

std::string Dice::toString(std::string_view separator) const {
  std::string text;
  for (const Face face : *this) {
    if (!text.empty()) text += separator;
    text += static_cast<char>('0' + face);
  }
  return text;
}

}  // namespace yams

// What the readers of words and of JSON share. Each gives no dice for what is not up to five faces.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/play/move.hpp"
#include "core/yams/rule_set.hpp"

namespace yams::play {

inline Result<Move, Refused> keepMove(const std::optional<Dice>& faces) {
  if (!faces) return Refused{MoveError::NotFaces};
  return Move{Keep{*faces}};
}

inline Result<Dice, Refused> wholeRoll(const std::optional<Dice>& faces) {
  if (!faces || !faces->isWholeRoll()) return Refused{Refusal::NotFiveDice};
  return *faces;
}

inline Result<Move, Refused> enterMove(const std::optional<Dice>& faces) {
  const auto dice = wholeRoll(faces);
  if (!dice) return dice.error();
  return Move{Enter{*dice}};
}

inline Result<Box, Refused> boxOnCard(const RuleSet& rules, std::string_view name) {
  if (name.empty()) return Refused{MoveError::NoBoxNamed};
  if (const auto box = rules.findBox(name)) return *box;
  return Refused{MoveError::UnknownBox, std::string(name)};
}

inline Result<Move, Refused> scoreMove(const RuleSet& rules, std::string_view name) {
  const auto box = boxOnCard(rules, name);
  if (!box) return box.error();
  return Move{Score{*box}};
}

inline Result<Move, Refused> correctMove(const RuleSet& rules, int turn,
                                         const std::optional<Dice>& faces, std::string_view name) {
  const auto dice = wholeRoll(faces);
  if (!dice) return dice.error();
  const auto box = boxOnCard(rules, name);
  if (!box) return box.error();
  return Move{Correct{turn, *dice, *box}};
}

}  // namespace yams::play

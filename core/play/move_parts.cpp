#include "core/play/move_parts.hpp"

#include <string>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/rules/box_names.hpp"

namespace yams::play {

Result<Move, Refused> keepMove(const std::optional<Dice>& faces) {
  if (!faces) return Refused{MoveError::NotFaces};
  return Move{Keep{*faces}};
}

Result<Dice, Refused> wholeRoll(const std::optional<Dice>& faces) {
  if (!faces || !faces->isWholeRoll()) return Refused{Refusal::NotFiveDice};
  return *faces;
}

Result<Move, Refused> enterMove(const std::optional<Dice>& faces) {
  const auto dice = wholeRoll(faces);
  if (!dice) return dice.error();
  return Move{Enter{*dice}};
}

Result<NamedCell, Refused> cellNamed(const Rules& rules, std::string_view name) {
  const std::size_t at = name.rfind('@');
  const std::string_view boxName = trimmed(name.substr(0, at));
  const auto box = findBox(rules, boxName);
  const auto onlyColumn = rules.columnCount() == 1 ? std::optional(0) : std::nullopt;
  if (!box) {
    // A label may hold an @ of its own.
    if (const auto labelled = findBox(rules, name)) return NamedCell{*labelled, onlyColumn};
    if (boxName.empty()) return Refused{MoveError::NoBoxNamed};
    return Refused{MoveError::UnknownBox, std::string(boxName)};
  }
  if (at == std::string_view::npos) return NamedCell{*box, onlyColumn};

  const std::string_view number = trimmed(name.substr(at + 1));
  const int column = parseInteger<int>(number).value_or(0);
  if (column >= 1 && column <= rules.columnCount()) return NamedCell{*box, column - 1};
  return Refused{MoveError::UnknownColumn, std::string(number)};
}

}  // namespace yams::play

#include <cstdint>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/play/move_parts.hpp"
#include "core/play/read_move.hpp"

namespace yams::play {
namespace {

std::optional<Dice> facesInJson(const Json& list) {
  if (!list.is_array() || list.size() > kDiceCount) return std::nullopt;
  Dice dice;
  for (const Json& face : list) {
    if (!face.is_number_integer() || !isFace(face.get<std::int64_t>())) return std::nullopt;
    dice.add(face.get<Face>());
  }
  return dice;
}

std::string_view textInJson(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

Result<Cell, Refused> cellInJson(const Rules& rules, const Json& key) {
  const auto named = cellNamed(rules, textInJson(key));
  if (!named) return named.error();
  if (!named->column) return Refused{MoveError::NoColumnNamed, idOf(rules, named->box)};
  return Cell{named->box, *named->column};
}

template <class Kind>
Result<Move, Refused> cellMoveInJson(const Rules& rules, const Json& key) {
  const auto cell = cellInJson(rules, key);
  if (!cell) return cell.error();
  return Move{Kind{*cell}};
}

}  // namespace

Result<Move, Refused> moveFromJson(const Rules& rules, const Json& move) {
  const Json absent;
  const auto field = [&](const char* key) -> const Json& {
    return move.contains(key) ? move[key] : absent;
  };
  if (const Json& turn = field("turn"); !turn.is_null()) {
    const std::int64_t index = turn.is_number_integer() ? turn.get<std::int64_t>() : -1;
    if (index < 0 || index > std::numeric_limits<int>::max()) return Refused{Refusal::NoSuchTurn};
    const auto dice = wholeRoll(facesInJson(field("dice")));
    if (!dice) return dice.error();
    const auto cell = cellInJson(rules, field("box"));
    if (!cell) return cell.error();
    const bool struck = field("struck").is_boolean() && field("struck").get<bool>();
    return Move{
        Correct{static_cast<int>(index), *dice, *cell, struck ? Mark::Struck : Mark::Scored}};
  }
  if (move.contains("box")) return cellMoveInJson<Score>(rules, field("box"));
  if (move.contains("strike")) return cellMoveInJson<Strike>(rules, field("strike"));
  if (move.contains("call")) return cellMoveInJson<CallBox>(rules, field("call"));
  if (move.contains("keep")) return keepMove(facesInJson(field("keep")));
  if (move.contains("undo")) return Move{Undo{}};
  if (move.contains("redo")) return Move{Redo{}};
  if (move.contains("dice")) return enterMove(facesInJson(field("dice")));
  return Refused{MoveError::NotAMove, toLine(move)};
}

Result<Dice, Refused> diceFromJson(const Json& faces) {
  if (const auto dice = facesInJson(faces)) return *dice;
  return Refused{Refusal::NotFiveDice};
}

}  // namespace yams::play

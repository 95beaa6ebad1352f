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

}  // namespace

Result<Move, Refused> moveFromJson(const RuleSet& rules, const Json& move) {
  const Json absent;
  const auto field = [&](const char* key) -> const Json& {
    return move.contains(key) ? move[key] : absent;
  };
  if (const Json& turn = field("turn"); !turn.is_null()) {
    const std::int64_t index = turn.is_number_integer() ? turn.get<std::int64_t>() : -1;
    if (index < 0 || index > std::numeric_limits<int>::max()) return Refused{Refusal::NoSuchTurn};
    return correctMove(rules, static_cast<int>(index), facesInJson(field("dice")),
                       textInJson(field("box")));
  }
  if (move.contains("box")) return scoreMove(rules, textInJson(field("box")));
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

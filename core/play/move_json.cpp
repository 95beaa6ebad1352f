#include <cstdint>
#include <limits>
#include <string>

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

const Json& fieldOf(const Json& move, const char* key) {
  static const Json kAbsent;
  return move.contains(key) ? move[key] : kAbsent;
}

// -1 for what is no whole number from 0, which no turn, player or score is.
int numberInJson(const Json& value) {
  const std::int64_t number = value.is_number_integer() ? value.get<std::int64_t>() : -1;
  return number < 0 || number > std::numeric_limits<int>::max() ? -1 : static_cast<int>(number);
}

bool isTrue(const Json& value) { return value.is_boolean() && value.get<bool>(); }

Result<Move, Refused> correctionInJson(const Rules& rules, const Json& move) {
  auto correct = draftFromJson(move);
  if (!correct) return correct.error();
  if (correct->turn < 0) return Refused{Refusal::NoSuchTurn};
  if (isTrue(fieldOf(move, "struck"))) correct->mark = Mark::Struck;
  const Json& score = fieldOf(move, "score");
  if (correct->dice.empty() && !score.is_null()) correct->score = numberInJson(score);
  if (!correct->dice.empty() && !correct->dice.isWholeRoll()) return Refused{Refusal::NotFiveDice};
  const auto cell = cellInJson(rules, fieldOf(move, "box"));
  if (!cell) return cell.error();
  correct->cell = *cell;
  return Move{*correct};
}

}  // namespace

Result<Move, Refused> moveFromJson(const Rules& rules, const Json& move) {
  const auto field = [&](const char* key) -> const Json& { return fieldOf(move, key); };
  const auto seat = [&](const char* key) { return numberInJson(field(key)) - 1; };
  const auto name = [&](const char* key) { return std::string(textInJson(field(key))); };
  if (!field("turn").is_null()) return correctionInJson(rules, move);
  if (move.contains("write")) {
    if (!field("write").is_number_integer()) return Refused{MoveError::NoScoreGiven};
    const auto cell = cellInJson(rules, field("box"));
    if (!cell) return cell.error();
    return Move{Write{*cell, numberInJson(field("write"))}};
  }
  if (move.contains("box")) return cellMoveInJson<Score>(rules, field("box"));
  if (move.contains("strike")) return cellMoveInJson<Strike>(rules, field("strike"));
  if (move.contains("call")) return cellMoveInJson<CallBox>(rules, field("call"));
  if (move.contains("keep")) return keepMove(facesInJson(field("keep")));
  if (move.contains("undo")) return Move{Undo{}};
  if (move.contains("redo")) return Move{Redo{}};
  if (move.contains("hint")) return Move{TakeHint{}};
  if (move.contains("dice")) return enterMove(facesInJson(field("dice")));
  if (const Json& turns = field("swap"); turns.is_array() && turns.size() == 2) {
    return Move{Swap{numberInJson(turns.front()), numberInJson(turns.back())}};
  }
  if (move.contains("erase")) return Move{Erase{numberInJson(field("erase"))}};
  if (move.contains("rename")) return Move{Rename{seat("rename"), name("name")}};
  if (move.contains("join")) return Move{Join{name("join")}};
  if (move.contains("leave")) return Move{Leave{seat("leave")}};
  if (move.contains("back")) return Move{Back{seat("back")}};
  if (move.contains("skip")) return Move{isTrue(field("skip")) ? Skip{} : Skip{seat("skip")}};
  if (isTrue(field("finish"))) return Move{Finish{}};
  return Refused{MoveError::NotAMove, toLine(move)};
}

Result<Correct, Refused> draftFromJson(const Json& given) {
  const Json& faces = fieldOf(given, "dice");
  const std::optional<Dice> dice = faces.is_null() ? Dice() : facesInJson(faces);
  if (!dice) return Refused{Refusal::NotFiveDice};
  Correct draft{.turn = numberInJson(fieldOf(given, "turn")),
                .dice = *dice,
                .cell = {},
                .swap = isTrue(fieldOf(given, "swap"))};
  if (const Json& player = fieldOf(given, "player"); !player.is_null()) {
    draft.seat = numberInJson(player) - 1;
  }
  return draft;
}

Result<Dice, Refused> diceFromJson(const Json& faces) {
  if (const auto dice = facesInJson(faces)) return *dice;
  return Refused{Refusal::NotFiveDice};
}

}  // namespace yams::play

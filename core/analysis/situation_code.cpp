#include "core/analysis/situation_code.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "core/base/parse.hpp"

namespace yams::solver {
namespace {

constexpr std::string_view kCodeFormat = "1";
constexpr std::size_t kLongestCode = 10'000;

enum CodeField { kFormatField, kDiceField, kRerollsField, kCalledField, kSeatField, kFirstCard };

std::vector<std::string_view> piecesOf(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string cardCode(const ScoreCard& card) {
  std::string code;
  for (const Cell cell : card.rules().cells()) {
    if (const auto filling = fillingOf(card, cell)) {
      code += filling->mark == Mark::Struck ? "x" : std::to_string(filling->score);
      if (filling->extra > 0) code += 'e' + std::to_string(filling->extra);
    }
    code += '.';
  }
  code.erase(code.find_last_not_of('.') + 1);
  return code;
}

std::optional<Filling> fillingFrom(std::string_view code) {
  if (code == "x") return Filling{.mark = Mark::Struck};
  const std::vector<std::string_view> parts = piecesOf(code, 'e');
  const auto score = parseInteger<int>(parts.front());
  const auto extra = parts.size() == 1 ? std::optional(0) : parseInteger<int>(parts.back());
  if (!score || !extra || parts.size() > 2) return std::nullopt;
  return Filling{.score = *score, .extra = *extra};
}

std::optional<ScoreCard> cardFrom(const Rules& rules, std::string_view code) {
  const std::vector<Cell> cells = rules.cells();
  const std::vector<std::string_view> held = piecesOf(code, '.');
  if (held.size() > cells.size()) return std::nullopt;
  std::optional<ScoreCard> card(rules);
  for (std::size_t i = 0; card && i < held.size(); ++i) {
    if (held[i].empty()) continue;
    const std::optional<Filling> filling = fillingFrom(held[i]);
    card = filling ? withFilling(*card, cells[i], filling) : std::nullopt;
  }
  return card;
}

std::optional<Position> rollFrom(const Rules& rules, const std::vector<std::string_view>& fields) {
  const std::vector<Cell> cells = rules.cells();
  const std::string_view roll = fields[kRerollsField];
  const auto dice = Dice::parse(fields[kDiceField]);
  const auto rerolls = parseInteger<int>(roll.substr(0, 1));
  const auto called = parseInteger<std::size_t>(fields[kCalledField]);
  if (!dice || !rerolls || !called || *called > cells.size()) return std::nullopt;
  const std::string_view kind = roll.substr(1);
  if (!kind.empty() && kind != "d" && kind != "r") return std::nullopt;
  return Position{.sheet = {},
                  .dice = *dice,
                  .rerolls = *rerolls,
                  .dry = kind == "d" && *rerolls < kMaxRerolls,
                  .trusted = kind == "r" && *rerolls == 0,
                  .called = *called > 0 ? std::optional(cells[*called - 1]) : std::nullopt};
}

}  // namespace

std::string codeOf(const Situation& situation) {
  const Position& position = situation.position;
  const std::vector<Cell> cells = situation.rules().cells();
  const auto called = std::find(cells.begin(), cells.end(), position.called);
  const char* const ofRolled = position.dry ? "d" : "";
  std::string code =
      fmt::format("{}_{}_{}{}_{}_{}", kCodeFormat, position.dice.toString(), position.rerolls,
                  position.trusted ? "r" : ofRolled,
                  position.called ? called - cells.begin() + 1 : 0, situation.board.seat());
  for (const ScoreCard& card : situation.board.cards()) code += '_' + cardCode(card);
  return code;
}

std::optional<Situation> situationFrom(const Rules& rules, std::string_view code) {
  if (code.size() > kLongestCode) return std::nullopt;
  const std::vector<std::string_view> fields = piecesOf(code, '_');
  const int players = static_cast<int>(fields.size()) - kFirstCard;
  if (fields.front() != kCodeFormat || players < 1 || players > kMaxPlayers) return std::nullopt;
  const std::optional<Position> roll = rollFrom(rules, fields);
  const auto seat = parseInteger<Seat>(fields[kSeatField]);
  if (!roll || !roll->dice.isWholeRoll() || !seat || *seat < 0 || *seat >= players) {
    return std::nullopt;
  }
  std::vector<ScoreCard> cards;
  for (int player = 0; player < players; ++player) {
    std::optional<ScoreCard> card = cardFrom(rules, fields[kFirstCard + player]);
    if (!card) return std::nullopt;
    cards.push_back(*std::move(card));
  }
  Situation situation = withCards(std::move(cards), *seat, *roll);
  if (!situation.board.finished() && whyImpossible(rules, situation.position)) return std::nullopt;
  return situation;
}

}  // namespace yams::solver

#include "core/view/csv_view.hpp"

#include <vector>

#include "core/base/unicode.hpp"
#include "core/record/date.hpp"
#include "core/text/game_text.hpp"

namespace yams::view {
namespace {

using text::Language;
using text::Phrase;
using text::tr;
using Row = std::vector<std::string>;

constexpr Phrase kSeparator = tr(",");
constexpr Phrase kRound = tr("Round");
constexpr Phrase kPlayer = tr("Player");
constexpr Phrase kDie = tr("Die {0}");
constexpr Phrase kBox = tr("Box");
constexpr Phrase kColumnHeading = tr("Column");
constexpr Phrase kStruckHeading = tr("Struck");
constexpr Phrase kPoints = tr("Points");

// Whatever may open a formula, an error, a number, an amount or a time: a sign or a digit of
// Latin-1, a minus, a currency, or a full-width or Arabic form of those.
bool opensValue(char32_t c) {
  const auto within = [&](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (c < U'À') return !within('a', 'z') && !within('A', 'Z');
  return c == U'−' || within(0x20A0, 0x20C0) || within(0xFF01, 0xFF20) || within(0x0660, 0x0669) ||
         within(0x06F0, 0x06F9);
}

// "May 5" or "sept-21".
bool mayBeDate(const std::string& text) {
  std::string words = text;
  for (char& c : words) c = c >= '0' && c <= '9' ? ' ' : c;
  return words != text && record::readDate("1 " + words + " 2000");
}

bool mayBeValue(const std::string& text) {
  std::string_view rest = text;
  const std::string word = folded(text);
  return rest.empty() || opensValue(takeCharacter(rest).value_or(' ')) || mayBeDate(text) ||
         word == "true" || word == "false" || word == "vrai" || word == "faux";
}

// An apostrophe keeps a spreadsheet from taking the text for anything else.
std::string textCell(const std::string& text) {
  std::string cell = mayBeValue(text) ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

Row heading(Language language, int format) {
  Row row{kRound(language), kPlayer(language)};
  for (int die = 1; die <= kDiceCount; ++die) row.push_back(kDie(language, die));
  row.push_back(kBox(language));
  if (format > 1) row.insert(row.end(), {kColumnHeading(language), kStruckHeading(language)});
  for (const Phrase& title : {kPoints, text::kExtra, text::kBonus, text::kTotal}) {
    row.push_back(title(language));
  }
  return row;
}

Row turnRow(Language language, int format, const std::string& name, const record::JudgedTurn& turn,
            const ScoreCard& card) {
  Row row{std::to_string(turn.round + 1), textCell(name)};
  for (int die = 0; die < kDiceCount; ++die) {
    row.push_back(turn.hand.empty() ? "" : std::to_string(turn.hand.dice()[die]));
  }
  const std::string label = turn.cell ? labelOf(language, card.rules(), turn.cell->box) : "";
  // The labels of format 1 are ours. Those of format 2 may be anybody's.
  row.push_back(format > 1 && turn.cell ? textCell(label) : label);
  if (format > 1) {
    row.push_back(turn.cell ? std::to_string(turn.cell->column + 1) : "");
    row.emplace_back(turn.mark == Mark::Struck ? "1" : "0");
  }
  for (const int number : {turn.points.score, turn.points.extra, card.bonus(), card.total()}) {
    row.push_back(std::to_string(number));
  }
  return row;
}

std::string lineOf(Language language, const Row& row) {
  std::string line = row.front();
  for (std::size_t i = 1; i < row.size(); ++i) line.append(kSeparator.in(language)).append(row[i]);
  return line + "\r\n";
}

}  // namespace

std::string csvView(Language language, const record::Report& report) {
  const std::vector<std::string> names = displayNames(language, report.record->setup.players);
  const int format = report.record->format;
  std::string csv = "\uFEFF" + lineOf(language, heading(language, format));
  std::vector<ScoreCard> cards;
  int rounds = 0;  // That the cards are after.
  for (const record::JudgedTurn& turn : report.judgement.turns) {
    if (rounds != turn.round + 1) {
      rounds = turn.round + 1;
      cards = cardsAfter(report, rounds);
    }
    csv += lineOf(language, turnRow(language, format, names[turn.seat], turn, cards[turn.seat]));
  }
  return csv;
}

}  // namespace yams::view

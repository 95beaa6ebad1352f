#include "core/text/sheet_text.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/rules/first_presets.hpp"
#include "core/rules/spread.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kUnnamedRules = tr("House rules");
constexpr Phrase kFamilleColumns = tr("Famille, {0} columns");

constexpr Phrase kAnyDice = tr("any dice");
constexpr Phrase kSumUpTo = tr("a sum of {0} or less");
constexpr Phrase kSumFrom = tr("a sum of {0} or more");
constexpr Phrase kOneFace = tr("a {0}");
constexpr Phrase kEither = tr("{0} or {1}");
constexpr Phrase kEitherOfLong = tr("{0}, or {1}");

struct LettersWording {
  std::string_view letters;
  Phrase phrase;
};

// Every way to group two to five dice. One letter alone is any dice.
constexpr LettersWording kLettersWordings[] = {
    {"aa", tr("two alike")},
    {"aaa", tr("three alike")},
    {"aaaa", tr("four alike")},
    {"aaaaa", tr("five alike")},
    {"aabb", tr("two different pairs")},
    {"aaabb", tr("three alike and a pair")},
    {"ab", tr("two different faces")},
    {"abc", tr("three different faces")},
    {"abcd", tr("four different faces")},
    {"abcde", tr("five different faces")},
    {"aab", tr("two alike and another face")},
    {"aabc", tr("two alike and two other faces")},
    {"aabcd", tr("two alike and three other faces")},
    {"aabbc", tr("two different pairs and another face")},
    {"aaab", tr("three alike and another face")},
    {"aaabc", tr("three alike and two other faces")},
    {"aaaab", tr("four alike and another face")},
};

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text;
}

std::string patternInWords(Language language, const Pattern& pattern) {
  if (pattern.kind() == Pattern::Kind::SumAtMost) return kSumUpTo(language, pattern.limit());
  if (pattern.kind() == Pattern::Kind::SumAtLeast) return kSumFrom(language, pattern.limit());
  if (pattern.kind() == Pattern::Kind::Digits) {
    const Dice& faces = pattern.faces();
    return faces.size() == 1 ? kOneFace(language, faces[0]) : faces.toString("-");
  }
  for (const LettersWording& wording : kLettersWordings) {
    if (wording.letters == pattern.text()) return wording.phrase(language);
  }
  return kAnyDice(language);
}

// Where no pattern can leave a die out, the dice that are matched are all five.
PaidDice paidDiceOf(const BoxDefinition& box) {
  const auto leavesDiceOut = [](const Pattern& pattern) {
    const bool isSum =
        pattern.kind() == Pattern::Kind::SumAtMost || pattern.kind() == Pattern::Kind::SumAtLeast;
    return !isSum && pattern.text().size() < std::size_t{kDiceCount};
  };
  const bool matchesAll = std::none_of(box.needs.begin(), box.needs.end(), leavesDiceOut);
  return box.dice == PaidDice::Matched && matchesAll ? PaidDice::All : box.dice;
}

std::string withFixedPoints(std::string dice, int points) {
  return points == 0 ? std::move(dice) : dice + " + " + std::to_string(points);
}

std::string labelOnCard(Language language, const Rules& rules, std::string_view id) {
  const auto box = rules.boxWithId(id);
  return box ? labelOf(language, rules, *box) : labelOfId(language, id);
}

bool hasColumnOf(const Rules& rules, ColumnKind kind) {
  return std::any_of(rules.columns().begin(), rules.columns().end(),
                     [&](const ColumnDefinition& column) { return column.kind == kind; });
}

void addSentence(std::string& text, const std::string& sentence) {
  if (!text.empty()) text += ' ';
  text += sentence;
}

}  // namespace

std::string titleOf(Language language, const Rules& rules) {
  if (rules.name().empty()) return kUnnamedRules(language);
  if (rules.id().starts_with("famille-")) return kFamilleColumns(language, rules.columnCount());
  return nameOf(rules);
}

std::string overviewOf(Language language, const Rules& rules) {
  constexpr Phrase kBoxCount = tr("{0} boxes.");
  constexpr Phrase kBoxCountWith = tr("{0} boxes, with {1}.");
  constexpr Counted kColumnList = plural("{0} column: {1}.", "{0} columns: {1}.");
  if (firstPreset(rules) != nullptr) return summaryOf(language, rules);

  // Beside the columns, there is room only for the boxes of a spread.
  std::vector<std::string> labels;
  for (const Box box : rules.boxes().subspan(kFaceCount)) {
    const bool inSpread = box == rules.plusBox() || box == rules.moinsBox();
    if (rules.hasOneFreeColumn() || inSpread) labels.push_back(labelOf(language, rules, box));
  }
  const int count = rules.boxSet().size();
  std::string line = labels.empty() ? kBoxCount(language, count)
                                    : kBoxCountWith(language, count, listOf(language, labels));
  if (rules.hasOneFreeColumn()) return line;
  labels.clear();
  for (const ColumnDefinition& column : rules.columns()) {
    labels.push_back(headingOf(language, column));
  }
  addSentence(line, kColumnList(language, rules.columnCount(), listOf(language, labels)));
  return line;
}

std::string needsOf(Language language, std::span<const Pattern> patterns) {
  if (patterns.empty()) return capitalised(kAnyDice(language));
  const std::string last = patternInWords(language, patterns.back());
  std::string others;
  for (const Pattern& pattern : patterns.first(patterns.size() - 1)) {
    others += (others.empty() ? "" : ", ") + patternInWords(language, pattern);
  }
  if (others.empty()) return capitalised(last);
  const bool allDigits = std::all_of(patterns.begin(), patterns.end(), [](const Pattern& pattern) {
    return pattern.kind() == Pattern::Kind::Digits;
  });
  return capitalised((allDigits ? kEither : kEitherOfLong)(language, others, last));
}

std::string needsOf(Language language, const Rules& rules, Box box) {
  constexpr Phrase kManyOfFace = tr("As many {0}s as possible");
  if (isUpper(box)) return kManyOfFace(language, faceOf(box));
  if (box == rules.plusBox()) return tr("Any dice, as high as possible")(language);
  if (box == rules.moinsBox() && rules.spread() == Spread::Ordered) {
    return tr("Any dice, with a lower sum than {0}")(language,
                                                     labelOf(language, rules, rules.plusBox()));
  }
  if (box == rules.moinsBox()) return tr("Any dice, as low as possible")(language);
  return needsOf(language, rules[box].needs);
}

std::string paysOf(Language language, const Rules& rules, Box box) {
  if (isUpper(box)) return tr("The sum of the {0}s")(language, faceOf(box));
  const BoxDefinition& line = rules[box];
  if (line.dice == PaidDice::None) return plural("{0} point", "{0} points")(language, line.points);
  return withFixedPoints(labelOf(language, paidDiceOf(line)), line.points);
}

std::string shortPaysOf(Language language, const Rules& rules, Box box) {
  if (isUpper(box)) return trIn("pay", "the {0}s")(language, faceOf(box));
  const BoxDefinition& line = rules[box];
  if (line.dice == PaidDice::None) return std::to_string(line.points);
  const Phrase dice =
      paidDiceOf(line) == PaidDice::All ? trIn("pay", "total") : trIn("pay", "those dice");
  return withFixedPoints(dice(language), line.points);
}

std::string labelOf(Language language, PaidDice dice) {
  switch (dice) {
    case PaidDice::None: return tr("Fixed points only")(language);
    case PaidDice::Matched: return tr("The sum of those dice")(language);
    case PaidDice::All: return tr("The sum of the five dice")(language);
  }
  return {};
}

std::string labelOf(Language language, Spread spread) {
  switch (spread) {
    case Spread::None: break;
    case Spread::Difference: return tr("The difference")(language);
    case Spread::TimesAces: return tr("The difference times the ones")(language);
    case Spread::Ordered: return tr("Both, in the right order")(language);
  }
  return {};
}

std::string headingOf(Language language, const ColumnDefinition& column) {
  const std::string kind(labelOf(language, column.kind));
  return column.times == 1 ? kind : kind + " ×" + std::to_string(column.times);
}

std::string explanationOf(Language language, const ColumnDefinition& column) {
  std::string text(takesOf(language, column.kind));
  if (column.times != 1) {
    addSentence(text, tr("Its total counts {0} times.")(language, column.times));
  }
  return text;
}

std::string bonusOf(Language language, const Rules& rules) {
  constexpr Counted kPaid = plural("{0} point once the upper boxes reach {1}.",
                                   "{0} points once the upper boxes reach {1}.");
  const auto& bonus = rules.bonus();
  if (!bonus) return {};
  std::string text = kPaid(language, bonus->points, bonus->at);
  if (bonus->grows) addSentence(text, tr("Each point above {0} adds one.")(language, bonus->at));
  if (rules.columnCount() > 1) addSentence(text, tr("Each column has its own.")(language));
  return text;
}

std::string spreadOf(Language language, const Rules& rules) {
  const auto said = [&](const Phrase& phrase) {
    return phrase(language, labelOnCard(language, rules, kPlusId),
                  labelOnCard(language, rules, kMoinsId));
  };
  switch (rules.spread()) {
    case Spread::None: break;
    case Spread::Difference:
      return said(tr("Once both are filled, {0} − {1} counts, even if it is negative."));
    case Spread::TimesAces:
      return said(
          tr("Once all three are filled, {0} − {1} counts as many times as the score in the ones, "
             "and never below 0."));
    case Spread::Ordered:
      return said(
          tr("Both count, but the one filled second holds 0 unless {0} is higher than {1}."));
  }
  return {};
}

std::string jokerOf(Language language, const Rules& rules) {
  constexpr Phrase kJokerRule =
      tr("Once {0} is filled, five alike go in their upper box if it is open; else in any open "
         "lower box, which then pays in full; else in an upper box, for 0.");
  constexpr Counted kJokerExtra = plural("They also earn {0} point, unless {1} holds 0.",
                                         "They also earn {0} points, unless {1} holds 0.");
  const auto& joker = rules.joker();
  if (!joker) return {};
  const std::string yams = labelOnCard(language, rules, kYamsId);
  std::string text = kJokerRule(language, yams);
  if (joker->extra > 0) addSentence(text, kJokerExtra(language, joker->extra, yams));
  return text;
}

std::string strikingOf(Language language, const Rules& rules) {
  constexpr Phrase kAtAnyTime = tr("In the column {0}, a box may be struck at any time.");
  constexpr Phrase kAsLastResort =
      tr("In the column {0}, a box may be struck only when no box of the sheet takes the dice.");
  constexpr Phrase kHoldsNothing = tr("A struck box holds 0.");
  constexpr Phrase kHoldsNothingBut = tr("A struck box holds 0, but {0} holds 30.");
  std::string text;
  std::string kinds;
  for (const ColumnKind kind : kColumnKinds) {
    if (!hasColumnOf(rules, kind) || diceTakenBy(kind) == ColumnDice::Any) continue;
    const std::string heading = headingOf(language, {kind});
    if (diceTakenBy(kind) == ColumnDice::FirstRoll) {
      addSentence(text, kAtAnyTime(language, heading));
    } else {
      kinds = kinds.empty() ? heading : kEither(language, kinds, heading);
    }
  }
  if (!kinds.empty()) addSentence(text, kAsLastResort(language, kinds));
  if (text.empty()) return text;
  const bool subtracts = subtractsMoins(rules.spread());
  addSentence(text, subtracts ? kHoldsNothingBut(language, labelOnCard(language, rules, kMoinsId))
                              : kHoldsNothing(language));
  return text;
}

}  // namespace yams::text

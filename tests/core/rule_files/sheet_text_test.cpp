#include "core/text/sheet_text.hpp"

#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/record/rules_file.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/example.hpp"
#include "core/rules/presets.hpp"
#include "core/text/usual_boxes.hpp"
#include "tests/support/files.hpp"

namespace yams::text {
namespace {

using testing::HasSubstr;

constexpr Language kEnglish = Language::English;

// Each one once: every group of faces, every grouping of letters and every sum.
std::set<std::string> everyPattern() {
  std::set<std::string> texts;
  for (int number = 1; number <= 66666; ++number) {
    std::string text = std::to_string(number);
    const auto digits = Pattern::parse(text);
    if (!digits || !texts.insert(digits->text()).second) continue;
    for (char& c : text) c += 'a' - '1';
    texts.insert(Pattern::parse(text).value().text());
  }
  for (int sum = 5; sum <= 30; ++sum) {
    texts.insert({"sum<=" + std::to_string(sum), "sum>=" + std::to_string(sum)});
  }
  return texts;
}

TEST(SheetText, EveryPatternHasItsOwnWordsAndAnExampleThatHoldsIt) {
  const std::set<std::string> texts = everyPattern();
  ASSERT_EQ(texts.size(), 461U + 18 + 52);
  std::set<std::string> wordings;
  for (const std::string& text : texts) {
    const Rules rules({.name = {}, .boxes = {{"x", anyOf({text}), 9}}});
    const Box box = rules.boxes().back();
    const Dice dice = exampleOf(rules, box);
    EXPECT_TRUE(dice.isWholeRoll()) << text;
    EXPECT_EQ(rules.score(box, dice), 9) << text;
    wordings.insert(needsOf(kEnglish, rules, box));
  }
  EXPECT_EQ(wordings.size(), texts.size());
}

TEST(SheetText, ABoxSaysWhatItNeedsAndPays) {
  const auto said = [](const char* rulesId, const char* id, Language language = kEnglish) {
    const Rules& rules = *preset(rulesId);
    const Box box = rules.boxWithId(id).value();
    return needsOf(language, rules, box) + " | " + paysOf(language, rules, box) + " | " +
           shortPaysOf(language, rules, box);
  };
  EXPECT_EQ(said("yams", "nombre4"), "As many 4s as possible | The sum of the 4s | the 4s");
  EXPECT_EQ(said("yams", "petite"), "1-2-3-4, 2-3-4-5 or 3-4-5-6 | 30 points | 30");
  EXPECT_EQ(said("yams", "chance"), "Any dice | The sum of the five dice | total");
  EXPECT_EQ(said("famille", "full"),
            "Three alike and a pair, or five alike | The sum of the five dice + 20 | total + 20");
  EXPECT_EQ(said("famille", "carre", Language::French),
            "Quatre dés identiques | La somme de ces dés + 40 | ces dés + 40");
}

TEST(SheetText, TheOtherRulesAreSaidWithTheSheetsOwnLabels) {
  const Rules rules = record::readRules(test::fixture("rules/format-1.json")).rules.value();
  EXPECT_EQ(bonusOf(kEnglish, rules),
            "20 points once the upper boxes reach 65. Each point above 65 adds one. Each column "
            "has its own.");
  EXPECT_THAT(spreadOf(kEnglish, rules), HasSubstr("Maxi − Mini counts as many times"));
  EXPECT_THAT(strikingOf(kEnglish, rules), HasSubstr("column Dry or Called"));
  EXPECT_THAT(strikingOf(kEnglish, rules), HasSubstr("Mini holds 30"));
  EXPECT_EQ(jokerOf(kEnglish, rules), "");
  EXPECT_EQ(headingOf(kEnglish, rules.columns()[4]), "Dry ×2");
  EXPECT_THAT(jokerOf(kEnglish, *preset("yahtzee")), HasSubstr("100 points, unless Yahtzee"));
  EXPECT_EQ(strikingOf(kEnglish, *preset("famille-3")), "");
}

TEST(SheetText, EveryRuleSetHasATitleAndAnOverview) {
  EXPECT_EQ(titleOf(Language::French, *preset("famille-4")), "Famille, 4 colonnes");
  EXPECT_EQ(titleOf(kEnglish, Rules({.name = {}})), "House rules");
  EXPECT_EQ(overviewOf(kEnglish, *preset("famille-3")),
            "12 boxes, with Plus and Minus. 3 columns: Free, Down and Up.");
}

TEST(SheetText, EachUsualBoxIsOneThatAFileMayHold) {
  const std::vector<Definition> sheets = usualBoxes(Language::French);
  ASSERT_FALSE(sheets.empty());
  for (const Definition& least : sheets) {
    const Rules rules(least);
    EXPECT_TRUE(record::readRules(record::writeRules(rules)).rules == rules) << least.boxes[0].id;
  }
}

}  // namespace
}  // namespace yams::text

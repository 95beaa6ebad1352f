#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "core/record/clean_rules.hpp"
#include "core/record/rules_file.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/box_id.hpp"
#include "core/rules/first_presets.hpp"
#include "core/rules/presets.hpp"
#include "core/text/rules_findings.hpp"
#include "tests/support/files.hpp"

namespace yams::record {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> messagesOn(std::string_view bytes) {
  std::vector<std::string> messages;
  for (const Finding& finding : readRules(bytes).findings) {
    messages.push_back(text::placedReasonOf(text::Language::English, finding));
  }
  return messages;
}

void expectOneError(const std::string& bytes, const std::string& path, const std::string& words) {
  SCOPED_TRACE(bytes.substr(0, 200));
  const RulesReport report = readRules(bytes);
  EXPECT_FALSE(report.rules);
  ASSERT_THAT(messagesOn(bytes), ElementsAre(HasSubstr(words)));
  EXPECT_EQ(report.findings.front().path, path);
}

std::string withBoxes(const std::string& boxes, const std::string& rest = "") {
  return R"({"boxes": [)" + boxes + "]" + (rest.empty() ? "" : ", " + rest) + "}";
}

std::string withBox(const std::string& fields) {
  return withBoxes(R"({"id": "x", )" + fields + "}");
}

// `item` so many times, with its number for a #.
std::string numbered(std::string_view item, int count) {
  std::string list;
  for (int i = 0; i < count; ++i) {
    if (i > 0) list += ", ";
    for (const char c : item) list += c == '#' ? std::to_string(i + 5) : std::string(1, c);
  }
  return list;
}

TEST(RulesFile, TheFrozenFileIsReadWholeAndWrittenTheSame) {
  const std::string bytes = test::fixture("rules/format-1.json");
  const RulesReport report = readRules(bytes);
  ASSERT_TRUE(report.rules);
  EXPECT_TRUE(report.findings.empty());
  const Definition expected{
      .name = "Le dimanche à Sète",
      .boxes = {{"plus", {}, 0, PaidDice::All, "Maxi"},
                {"moins", {}, 0, PaidDice::All, "Mini"},
                {"double_paire", anyOf({"aabb"}), 5, PaidDice::Matched},
                {"suite", anyOf({"12345", "23456"}), 35},
                {"extremes", anyOf({"sum<=8", "sum>=27"}), 45, PaidDice::None, "Extrêmes"},
                {"yams", anyOf({"aaaaa"}), 50, PaidDice::All}},
      .spread = Spread::TimesAces,
      .bonus = Bonus{65, 20, true},
      .columns = {{ColumnKind::Free},
                  {ColumnKind::Down},
                  {ColumnKind::Up},
                  {ColumnKind::FirstRoll, 3},
                  {ColumnKind::Dry, 2},
                  {ColumnKind::Called}}};
  EXPECT_TRUE(report.rules->definition() == expected);
  EXPECT_EQ(report.rules->id(), "");
  EXPECT_EQ(writeRules(*report.rules), bytes);
}

TEST(RulesFile, EachPresetReadsBackAsItself) {
  std::vector<std::string_view> ids;
  for (const Rules& rules : presets()) {
    const RulesReport report = readRules(writeRules(rules));
    ASSERT_TRUE(report.rules == rules) << rules.id();
    ids.push_back(report.rules->id());
  }
  EXPECT_THAT(ids, ElementsAre("yams", "yahtzee", "yatzy", "famille", "famille-3", "famille-4",
                               "famille-5", "yacht", "triple"));
}

TEST(RulesFile, ThePresetsAreThoseOfTheReferenceFiles) {
  for (const std::string id :
       {"yams", "famille", "famille-3", "famille-4", "famille-5", "yacht", "triple"}) {
    const char* const ending = id.starts_with("famille-") ? "-columns.json" : ".json";
    const auto bytes = test::sharedFile("rules/" + id + ending);
    if (!bytes) GTEST_SKIP() << "../shared is not there";
    const RulesReport report = readRules(*bytes);
    ASSERT_TRUE(report.rules) << id;
    EXPECT_EQ(report.rules->id(), id);
  }
}

TEST(RulesFile, APresetIsKnownWithoutItsWordsButNotUnderAnotherName) {
  Definition sheet = preset("yahtzee")->definition();
  const auto readBack = [&] { return readRules(writeRules(Rules(sheet))).rules.value(); };
  sheet.name = "YAHTZEE!";
  sheet.boxes[5].label.clear();
  std::swap(sheet.boxes[3].needs[0], sheet.boxes[3].needs[2]);
  EXPECT_EQ(firstPreset(readBack()), firstPreset("yahtzee"));
  sheet.name.clear();
  EXPECT_EQ(readBack().id(), "yahtzee");
  sheet.name = "Ours";
  EXPECT_EQ(readBack().id(), "");
  sheet.name = "Yahtzee";
  sheet.joker->extra = 50;
  EXPECT_EQ(readBack().id(), "");
}

TEST(RulesFile, RulesTypedByHandAreTheCleanOnesWithWarnings) {
  const RulesReport clean = readRules(R"({"name": "Été", "boxes": [
      {"id": "a", "needs": ["aaabb"], "points": 20, "dice": "all"},
      {"id": "421", "needs": ["124", "1234", "sum<=10"]}],
      "bonus": {"at": 60, "points": 30, "grows": true},
      "columns": [{"kind": "first-roll"}, {"kind": "free", "times": 2}]})");
  const RulesReport typed = readRules(
      "\xEF\xBB\xBF```json\r\n"
      R"({“Name”: " Été ", // ours
      "boxes": [{"id": "a", "needs": "BB AAA", "points": "20", "dice": "All", "label": null},
      {"id": 421, "needs": [421, "1-2-3-4", "Sum ≤ 10", "4321"],},], "spread": "", "joker": false,
      "bonus": {"at": 60.0, "points": 30, "grows": "true"},
      "columns": ["First roll", {"times": 2}]})"
      "\n```");
  ASSERT_TRUE(clean.rules);
  EXPECT_TRUE(typed.rules == clean.rules);
  std::vector<std::string_view> codes;
  for (const Finding& finding : typed.findings) codes.push_back(idOf(finding.code));
  EXPECT_THAT(codes, testing::UnorderedElementsAre("byte-order-mark", "line-ends", "markdown-fence",
                                                   "curly-quotes", "comments", "trailing-commas",
                                                   "key-spelling", "value-spelling",
                                                   "number-as-text", "number-as-decimal"));
}

TEST(RulesFile, EachLimitIsReachedAndNotPassed) {
  const auto expectLimit = [](const auto& fileWith, int most, const std::string& path) {
    EXPECT_TRUE(readRules(fileWith(most)).rules) << path;
    expectOneError(fileWith(most + 1), path, std::to_string(most));
  };
  const auto field = [](const std::string& before, const std::string& after) {
    return [=](int n) { return before + std::to_string(n) + after; };
  };
  expectLimit([](int n) { return withBoxes(numbered(R"({"id": "b#"})", n)); }, 12, "/boxes");
  expectLimit([](int n) { return withBoxes("", R"("columns": [)" + numbered("{}", n) + "]"); }, 6,
              "/columns");
  expectLimit([](int n) { return withBox(R"("needs": [)" + numbered(R"("sum<=#")", n) + "]"); }, 32,
              "/boxes/0/needs");
  expectLimit([](int n) { return withBox(R"("label": ")" + std::string(n, 'x') + '"'); }, 100,
              "/boxes/0/label");
  expectLimit([](int n) { return withBoxes(R"({"id": ")" + std::string(n, 'x') + "\"}"); }, 100,
              "/boxes/0/id");
  expectLimit(field(R"({"boxes": [{"id": "x", "points": )", "}]}"), 1000, "/boxes/0/points");
  expectLimit(field(R"({"boxes": [], "bonus": {"at": 1, "points": )", "}}"), 1000, "/bonus/points");
  expectLimit(field(R"({"boxes": [], "bonus": {"points": 0, "at": )", "}}"), 105, "/bonus/at");
  expectLimit(field(R"({"boxes": [{"id": "yams"}], "joker": {"extra": )", "}}"), 1000,
              "/joker/extra");
  expectLimit(field(R"({"boxes": [], "columns": [{"times": )", "}]}"), 10, "/columns/0/times");
  expectLimit(field(R"({"boxes": [], "format": )", "}"), 1, "/format");

  std::string padded = withBoxes("");
  padded.resize(kMaxRulesBytes, ' ');
  EXPECT_TRUE(readRules(padded).rules);
  expectOneError(padded + ' ', "", "64 KiB");
}

TEST(RulesFile, AWrongValueIsRefusedAtItsPlace) {
  for (const char* points : {"-1", "2.5", "\"ten\"", "true", "[1]", "1e30"}) {
    expectOneError(withBox(std::string(R"("points": )") + points), "/boxes/0/points", "0–1000");
  }
  expectOneError(withBox(R"("dice": "some")"), "/boxes/0/dice", "none, matched, all");
  expectOneError(withBox(R"("label": ["a"])"), "/boxes/0/label", "cannot be [a]");
  expectOneError(withBox(R"("point": 5)"), "/boxes/0/point", "\"point\" is unknown");
  expectOneError(withBox(R"("points": 5, "points": 6)"), "/boxes/0/points", "as 5 and as 6");
  expectOneError(withBox(R"("needs": [])"), "/boxes/0/needs", "is empty");
  expectOneError(withBoxes(R"("full")"), "/boxes/0", "must be an object");
  expectOneError(withBoxes("{}"), "/boxes/0", "\"id\" is missing");
  expectOneError(withBoxes(R"({"id": "Moins de 8"})"), "/boxes/0/id", "\"moins_de_8\"");
  expectOneError(withBoxes(R"({"id": "nombre6"})"), "/boxes/0/id", "already has");
  expectOneError(withBoxes(R"({"id": "x"}, {"id": "x"})"), "/boxes/1/id", "Two boxes");
  expectOneError(withBoxes("", R"("bonus": 35)"), "/bonus", "must be an object");
  expectOneError(withBoxes("", R"("bonus": {"at": 63})"), "/bonus", "\"points\" is missing");
  expectOneError(withBoxes("", R"("bonus": {"at": 0, "points": 1})"), "/bonus/at", "1–105");
  expectOneError(withBoxes("", R"("bonus": {"at": 1, "points": 1, "grows": 2})"), "/bonus/grows",
                 "true, false");
  expectOneError(withBoxes("", R"("columns": [])"), "/columns", "is empty");
  expectOneError(withBoxes("", R"("columns": 3)"), "/columns", "must be a list");
  expectOneError(withBoxes("", R"("columns": [{"times": 0}])"), "/columns/0/times", "1–10");
  expectOneError(withBoxes("", R"("columns": [{"kind": "side"}])"), "/columns/0/kind", "dry");
  expectOneError(withBoxes("", R"("format": 0)"), "/format", "cannot be 0");
}

TEST(RulesFile, APatternMustBeOneThatDiceHold) {
  const auto needing = [](const std::string& pattern) {
    return withBox(R"("needs": ["aa", ")" + pattern + "\"]");
  };
  for (const char* pattern : {"aaabbb", "abcdef", "123456", "7", "10", "sum<=4", "sum>=31"}) {
    expectOneError(needing(pattern), "/boxes/0/needs/1", "No roll of five dice");
  }
  for (const char* pattern : {"", "aa1", "sum=12", "sum<=", "sum<=-5", "éé"}) {
    expectOneError(needing(pattern), "/boxes/0/needs/1", "is no pattern");
  }
}

TEST(RulesFile, ASpreadAndAJokerMustFitTheSheet) {
  const std::string spread = R"("spread": "ordered")";
  const std::string joker = R"("joker": {"extra": 0})";
  expectOneError(withBoxes(R"({"id": "plus"})", spread), "/spread", "needs the boxes");
  expectOneError(withBoxes(R"({"id": "plus", "points": 5}, {"id": "moins"})", spread),
                 "/boxes/0/points", "holds their sum");
  expectOneError(withBoxes("", joker), "/joker", "needs the box");
  for (const char* columns : {R"(, "columns": ["down"])", R"(, "columns": ["free", "free"])"}) {
    expectOneError(withBoxes(R"({"id": "yams"})", joker + columns), "/joker", "one free column");
  }
  const Rules bare =
      readRules(withBoxes(R"({"id": "plus"}, {"id": "moins"})", spread)).rules.value();
  EXPECT_EQ(bare.definition().boxes[1].dice, PaidDice::All);
}

TEST(RulesFile, AnotherFileIsToldApart) {
  expectOneError("", "", "The file is empty.");
  expectOneError("[]", "", "These are no rules");
  expectOneError("boxes: none", "", "These are no rules");
  expectOneError("{}", "", "\"boxes\" is missing");
  expectOneError(withBoxes("") + withBoxes(""), "", "one rule set");
  expectOneError("{\"boxes\": [\n{\"id\": \"x\"}", "", "Line 2, column 12: The file ends too soon");
  expectOneError(std::string(99, '['), "", "nested deeper");
  expectOneError(test::fixture("records/format-1-yams.json"), "", "record of a game");
  expectOneError(R"({"format": 2, "new": 1})", "/format", "Upgrade");
}

TEST(RulesFile, ANameOrALabelThatBreaksTheJsonIsBlamed) {
  expectOneError(R"({"name": "Chez "Mamie"", "boxes": []})", "", "A quote or a backslash");
  expectOneError(withBox(R"("label": "Plus\Moins")"), "", "A quote or a backslash");
  expectOneError(R"({"name": Mamie, "boxes": []})", "", "a straight double quote on each side");
  expectOneError(R"({"name": "Mamie" "boxes": []})", "", "A missing comma");
  EXPECT_THAT(messagesOn(R"({"name": "Mamie", boxes: []})"),
              ElementsAre("Line 1, column 19: This is not JSON."));
}

TEST(RulesFile, LinesAndColumnsCountCharactersInTheFileAsItWasTyped) {
  EXPECT_THAT(messagesOn("/* {\"a\": [1,\r\n2]} */ {\"name\": \"é: \\\"[\",\r\n"
                         " \"boxes\": [{\"id\": \"x\", \"needs\": [12,\"ééé\", 7,]}],\r\n"
                         "  “colour”: 1}"),
              ElementsAre(HasSubstr("Line 3, column 37 (/boxes/0/needs/1): "),
                          HasSubstr("Line 3, column 44 (/boxes/0/needs/2): "),
                          HasSubstr("Line 4, column 3 (/colour): ")));
}

TEST(RulesFile, AStrangersWordsStayShortText) {
  const auto rules = readRules(withBox(R"("label": "<b>\u001b[2J\nДима\u202e")")).rules;
  EXPECT_EQ(rules.value().definition().boxes[0].label, "<b>\uFFFD[2J Дима\uFFFD");
  const std::string key = "\\u001b" + std::string(60'000, 'k');
  EXPECT_THAT(messagesOn(withBox('"' + key + "\": 1")),
              ElementsAre(AllOf(testing::SizeIs(testing::Lt(300U)), Not(HasSubstr("\x1b")))));
  EXPECT_EQ(messagesOn(withBox(numbered(R"("k#": 1)", 3000))).size(), 10U);
}

TEST(RulesFile, RulesInsideAnotherValueKeepTheirPlaceThere) {
  const Document document(R"({"good": {"boxes": []}, "bad": {"boxes": [{"id": "!"}]}})");
  Findings findings;
  FieldReader reader(findings);
  EXPECT_EQ(cleanRules(reader, document.root().member("good")).value().roundCount(), 6);
  EXPECT_FALSE(cleanRules(reader, document.root().member("bad")));
  EXPECT_EQ(document.pointerTo(std::move(findings).sorted().at(0).place), "/bad/boxes/0/id");
}

TEST(BoxId, ANewOneFollowsItsLabelAndIsFree) {
  const std::vector<std::string> taken{"carre", "carre_2"};
  EXPECT_EQ(newBoxId("Moins de 8 !", taken), "moins_de_8");
  EXPECT_EQ(newBoxId("Carré", taken), "carre_3");
  EXPECT_EQ(newBoxId("Nombre1", taken), "nombre1_2");
  EXPECT_EQ(newBoxId("421", taken), "box421");
  EXPECT_EQ(newBoxId("Дима", taken), "box");
}

}  // namespace
}  // namespace yams::record

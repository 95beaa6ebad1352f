#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Verdict;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

void expectRefused(const std::string& bytes, const std::string& code, const std::string& words) {
  const record::Report report = record::check(bytes);
  EXPECT_EQ(report.verdict, Verdict::Unreadable);
  EXPECT_FALSE(report.record);
  ASSERT_THAT(codesOf(report), ElementsAre(code));
  EXPECT_THAT(messageOf(report), HasSubstr(words));
}

std::string edited(const std::string& pointer, const Json& value) {
  Json record = plainRecord();
  at(record, pointer) = value;
  return record.dump();
}

TEST(NotJson, NamesTheLikelyCause) {
  expectRefused("", "not-json", "empty");
  expectRefused(" \n", "not-json", "empty");
  expectRefused(std::string("\x89PNG\r\n\0\0\1", 9), "not-json", "binary");
  expectRefused("<html>", "not-json", "begins with a brace");
  expectRefused("{'players': []}", "not-json", "double quotes");
  expectRefused("{\"a\": 1\n \"b\": 2}", "not-json",
                "Line 2, column 2: This is not JSON. A missing comma");
  expectRefused("{} {}", "not-json", "follows the end");
  expectRefused("{\"a\": 1e999}", "not-json", "column 7: This number is too large");
}

TEST(NotJson, BlamesAQuoteOrBackslashOnAPseudoLine) {
  for (const int indent : {2, -1}) {
    for (const char* name : {"Al \"le Roi\"", "\\o/", "slash\\", "\"Al\""}) {
      SCOPED_TRACE(name);
      expectRefused(replaced(plainRecord().dump(indent), "Léa", name), "not-json",
                    "backslash in the name");
    }
  }
}

TEST(NotJson, BlamesNoBackslashForAnotherFaultOnAPseudoLine) {
  const std::string text = plainRecord().dump();
  for (const char* name : {"'Léa'", "‘Léa’", "« Léa »"}) {
    expectRefused(replaced(text, "\"Léa\"", name), "not-json", "only straight double quotes");
  }
  for (const char* name : {"Léa", "tom"}) {
    expectRefused(replaced(text, "\"Léa\"", name), "not-json", "quote on each side");
  }
  expectRefused(replaced(text, "\"Léa\"},", "\"Léa\"}"), "not-json", "missing comma");
}

TEST(NotJson, CountsColumnsInCharactersAndAnyLineEnd) {
  const record::Report report = record::check("{\r\n\"a\": 1,\r\"é\": ?}");
  const record::TextPosition& position = *report.findings.at(0).position;
  EXPECT_EQ(position.line, 3);
  EXPECT_EQ(position.column, 6);
  EXPECT_EQ(position.before + '^' + position.after, "\"é\": ^?}");
}

TEST(NotARecord, NamesWhatIsMissing) {
  expectRefused("[1, 2]", "not-a-record", "an object");
  expectRefused("{\"name\": \"yams\"}", "not-a-record", "\"players\"");
  expectRefused("{\"players\": [{\"id\": 1}]}", "not-a-record", "\"rounds\"");
  expectRefused(edited("/players", Json::array()), "not-a-record", "0 players");
  expectRefused(edited("/parameters/rules", "kniffel"), "not-a-record", "yams, yahtzee and yatzy");
}

TEST(Limit, IsOneMebibyte) {
  std::string bytes = plainRecord().dump();
  bytes.resize(record::kMaxBytes, ' ');
  EXPECT_EQ(record::check(bytes).verdict, Verdict::Valid);
  expectRefused(bytes + ' ', "too-large", "1 MiB");
}

TEST(Limit, IsThirtyTwoLevels) {
  const auto nested = [](int levels) {
    return edited("/notes",
                  Json::parse(std::string(levels - 1, '[') + std::string(levels - 1, ']')));
  };
  EXPECT_EQ(record::check(nested(32)).verdict, Verdict::Valid);
  expectRefused(nested(33), "too-deep", "32");
  expectRefused(std::string(500'000, '['), "too-deep", "32");
}

TEST(Limit, IsSixteenPlayers) {
  Json record = {{"parameters", {{"code", "big"}}}, {"rounds", Json::array()}};
  const auto addPlayer = [&](int id) {
    record["players"].push_back({{"id", id}, {"pseudo", std::to_string(id)}});
  };
  for (int id = 1; id <= 16; ++id) addPlayer(id);
  EXPECT_THAT(findingsOf(check(record)), IsEmpty());
  addPlayer(17);
  expectRefused(record.dump(), "too-large", "17 players");
}

TEST(Limit, BoundsTheFindingsOfAJunkFile) {
  const record::Report report =
      record::check(edited("/rounds/0/results", std::vector<int>(50'000)));
  EXPECT_LT(report.findings.size(), 1100U);
  EXPECT_GT(report.findingsLeftOut, 48'000);
}

TEST(Limit, BoundsWhatEachFindingRepeats) {
  Json record = Json::parse(edited("/players/0/pseudo", std::string(100'000, 'a')));
  at(record, "/rounds/0/results/0/score") = 99;
  EXPECT_LT(messageOf(check(record)).size(), 1100U);
  const std::string longKey = "results" + std::string(100'000, ' ');
  for (const auto& finding : record::check(replaced(record.dump(), "results", longKey)).findings) {
    ASSERT_TRUE(!isError(finding.code) || finding.path.size() < 100);
  }
}

TEST(NewerFormat, SaysToUpgradeWhateverElseTheFileHolds) {
  expectRefused(edited("/parameters/format", 3), "newer-format", "Upgrade");
  expectRefused("{\"parameters\": {\"format\": 3, \"rules\": \"new\"}}", "newer-format", "Upgrade");
}

TEST(CutOffFile, ShowsItsWholeTurnsWhereverItEnds) {
  const std::string text = plainRecord().dump();
  const std::size_t firstPlayerEnd = text.find('}', text.find("pseudo")) + 1;
  std::size_t turns = 0;
  for (std::size_t size = text.find("code"); size < text.size(); ++size) {
    const record::Report report = record::check(text.substr(0, size));
    ASSERT_EQ(report.verdict, Verdict::Invalid) << size;
    ASSERT_EQ(codesOf(report).at(0), "truncated") << size;
    ASSERT_TRUE(report.findings.size() == 1 || !isError(report.findings[1].code)) << size;
    ASSERT_EQ(report.record.has_value(), size >= firstPlayerEnd) << size;
    ASSERT_GE(report.judgement.turns.size(), turns) << size;
    turns = report.judgement.turns.size();
  }
  EXPECT_EQ(turns, 26U);
}

TEST(CutOffFile, ReadsTheSameWithALineEndOrAFenceAfterIt) {
  const std::string text = plainRecord().dump();
  for (const char* cut : {"bre", "\"challenge\":\"full\","}) {
    const std::string start = text.substr(0, text.find(cut) + std::string_view(cut).size());
    EXPECT_THAT(codesOf(record::check(start + '\n')), ElementsAre("truncated"));
    EXPECT_THAT(codesOf(record::check(start + "\r\n")), ElementsAre("truncated", "line-ends"));
    EXPECT_THAT(codesOf(record::check("```\n" + start + "\n```\n")),
                ElementsAre("truncated", "markdown-fence"));
  }
}

TEST(CorrectedRecord, KeepsDiceThatItCannotMend) {
  const Json dice{5, 5, 6, 5, 0};
  Json corrected =
      Json::parse(writeCorrected(record::check(edited("/rounds/0/results/0/dice", dice))));
  EXPECT_EQ(at(corrected, "/rounds/0/results/0/dice"), dice);
}

TEST(CorrectedRecord, EscapesWhatWouldDriveATerminal) {
  const std::string name = "a\xC2\x9B\xC2\xA7";
  const std::string written = writeCorrected(record::check(edited("/players/0/pseudo", name)));
  EXPECT_THAT(written, HasSubstr("a\\u009b§"));
  EXPECT_EQ(record::check(written).record->setup.players[0].name, name);
}

}  // namespace
}  // namespace yams::test

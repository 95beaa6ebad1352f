#include "core/record/contents.hpp"

#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/view/csv_view.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::FileKind;
using record::Verdict;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// These tests' pages hold their record backwards, where real ones have base64.
std::optional<std::string> backwards(std::string_view text) {
  return std::string(text.rbegin(), text.rend());
}

record::Contents contentsOf(const std::string& bytes) {
  return record::readContents(bytes, backwards);
}

std::string gameOf(const std::string& name) {
  return R"({"parameters": {"code": "a"}, "players": [{"id": 1, "pseudo": ")" + name +
         R"("}], "rounds": []})";
}

// Each game's player, or else its first finding.
std::vector<std::string> namesIn(const std::string& bytes) {
  std::vector<std::string> names;
  for (const std::string& game : contentsOf(bytes).games) {
    const record::Report report = record::check(game);
    const bool valid = report.verdict == Verdict::Valid;
    names.push_back(valid ? report.record->setup.players[0].name : codesOf(report)[0]);
  }
  return names;
}

TEST(FileOfSeveralGames, GivesThemInEveryLayout) {
  const std::string a = gameOf("A}]```");
  const std::string b = gameOf("B");
  const std::vector<std::string> layouts{
      record::writeExport({a, b}),
      "[" + a + "," + b + "]",
      a + "\r\n" + b + "\r\n",
      a + b,
      a + ",\n" + b,
      R"({"games": [)" + a + ", /* c */" + b + R"(,], "format": "1"})",
      "\xEF\xBB\xBF```json\n[" + gameOf("A}]```") + "," + b + "]\n```\n",
      record::writeExport({a}) + record::writeExport({b})};
  for (const std::string& bytes : layouts) {
    SCOPED_TRACE(bytes);
    EXPECT_THAT(namesIn(bytes), ElementsAre("A}]```", "B"));
    EXPECT_FALSE(contentsOf(bytes).problem);
  }
}

TEST(FileOfSeveralGames, GivesItsWholeGamesWhereverItIsCutOff) {
  const std::string text = record::writeExport({gameOf("A"), gameOf("B")});
  const std::size_t firstEnd = text.find("[]}") + 3;
  const std::size_t secondEnd = text.rfind("[]}") + 3;
  for (std::size_t size = text.find('[') + 1; size < text.rfind('}'); ++size) {
    const record::Contents contents = contentsOf(text.substr(0, size));
    ASSERT_EQ(contents.games.size(), (size >= firstEnd ? 1U : 0U) + (size >= secondEnd ? 1U : 0U));
    ASSERT_TRUE(contents.problem) << size;
    ASSERT_EQ(contents.problem->verdict, size >= firstEnd ? Verdict::Invalid : Verdict::Unreadable);
    ASSERT_THAT(messageOf(*contents.problem), HasSubstr("cut off"));
  }
}

TEST(FileOfSeveralGames, LosesNoGameToADamagedOne) {
  EXPECT_THAT(namesIn(gameOf("A") + '\n' + gameOf("B\"") + '\n' + gameOf("C")),
              ElementsAre("A", "not-json", "C"));
  EXPECT_THAT(namesIn(record::writeExport({"{oops", "7", Json(gameOf("C")).dump()})),
              ElementsAre("not-json", "not-a-record", "C"));
  EXPECT_THAT(namesIn("{\"parameters\" {}}\n" + gameOf("B")), ElementsAre("not-json", "B"));
  EXPECT_THAT(namesIn(gameOf("A") + "\n{\"parameters\" {}}\n"), ElementsAre("A", "not-json"));
}

TEST(FileOfSeveralGames, MayBeLargerThanARecord) {
  const std::string padding(record::kMaxBytes, ' ');
  EXPECT_THAT(namesIn("[" + gameOf("A") + padding + "," + gameOf("B") + "]"),
              ElementsAre("A", "B"));
}

TEST(FileOfSeveralGames, IsRefusedWhenNewerEmptyOrEndless) {
  const auto refusalOf = [](const std::string& bytes) {
    const record::Contents contents = contentsOf(bytes);
    EXPECT_THAT(contents.games, IsEmpty());
    return codesOf(*contents.problem)[0] + ' ' + messageOf(*contents.problem);
  };
  EXPECT_THAT(refusalOf(R"({"games": [)" + gameOf("A") + R"(], "format": 2})"),
              HasSubstr("newer-format This export has format 2"));
  EXPECT_THAT(refusalOf(record::writeExport({})), HasSubstr("holds no game"));
  EXPECT_THAT(refusalOf(record::writeExport(std::vector<std::string>(record::kMaxGames + 1, "0"))),
              HasSubstr("too-large"));
}

TEST(ExportedPage, GivesItsRecord) {
  const record::Contents contents = contentsOf("<!doctype html>\n<html data-record=\"cba\">");
  EXPECT_EQ(contents.kind, FileKind::Page);
  EXPECT_THAT(contents.games, ElementsAre("abc"));
  EXPECT_THAT(contentsOf("<html data-record=\"cb").games, IsEmpty());
}

TEST(OtherFile, IsNamedWithWhereItOpens) {
  const std::pair<std::string, std::string> files[] = {
      {record::writeExport({gameOf("A")}), "export of My games"},
      {gameOf("A") + gameOf("B"), "list of games"},
      {"<html data-record=\"\">", "Open it in a browser"},
      {view::csvView(text::Language::English, check(plainRecord())), "spreadsheet"},
      {view::csvView(text::Language::French, check(plainRecord())), "spreadsheet"},
      {R"({"format": "yams-2048", "version": 1})", "yams 2048 --load"},
      {R"({"format": "yams-2048-best", "version": 1})", "best scores"},
      {R"({"format": "yams-2048-history", "games": []})", "history of 2048"},
      {"SQLite format 3" + std::string(53, '\0') + "YAMS", "yams serve --db"}};
  for (const auto& file : files) {
    const record::Report report = record::check(file.first);
    EXPECT_EQ(report.verdict, Verdict::Unreadable);
    EXPECT_THAT(messageOf(report), testing::StartsWith("Th"));
    EXPECT_THAT(messageOf(report), HasSubstr(file.second));
  }
}

TEST(OtherFile, IsNotTakenForOurs) {
  for (const std::string& bytes :
       {std::string("a,b,c,d,e,f,g,h\n"), std::string("<html>"), std::string("[[1], {}]"),
        "SQLite format 3" + std::string(99, '\0'), gameOf("A") + " {}",
        replaced(gameOf("A"), "\"rounds\"", R"("games": [], "rounds")")}) {
    EXPECT_EQ(record::kindOf(bytes), FileKind::Record) << bytes;
  }
}

}  // namespace
}  // namespace yams::test

#include <gmock/gmock.h>

#include "core/record/writer.hpp"
#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using record::Verdict;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string plainText() { return plainRecord().dump(2); }

// The same game as the clean file, with this one warning.
void expectReadWith(const std::string& warning, const std::string& bytes) {
  const record::Report report = record::check(bytes);
  ASSERT_EQ(report.verdict, Verdict::Valid) << messageOf(report);
  EXPECT_THAT(codesOf(report), ElementsAre(warning));
  EXPECT_EQ(writeCorrected(report), writeCorrected(record::check(plainText())));
}

template <class Edit>
std::string withEachResult(Edit edit) {
  Json record = plainRecord();
  for (Json& round : record["rounds"]) {
    for (Json& result : round["results"]) edit(result);
  }
  return record.dump(2);
}

std::string latin1Text() { return replaced(plainText(), "é", "\xE9"); }

std::string utf16Text(bool bigEndian) {
  std::string bytes;
  for (const char c : latin1Text())
    bytes += bigEndian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(CleanRecord, GetsNoWarning) { EXPECT_THAT(findingsOf(check(plainRecord())), IsEmpty()); }

TEST(Numbers, MayBeText) {
  expectReadWith("number-as-text", withEachResult([](Json& result) {
                   result["id_player"] = result["id_player"].dump();
                   result["score"] = " " + result["score"].dump();
                   result["dice"][2] = result["dice"][2].dump();
                 }));
  expectReadWith("number-as-text",
                 withEachResult([](Json& result) { result["dice"] = result["dice"].dump(); }));
}

TEST(Numbers, MayHaveZeroDecimals) {
  expectReadWith("number-as-decimal", withEachResult([](Json& result) {
                   result["score"] = result["score"].get<double>();
                   result["dice"][0] = result["dice"][0].get<double>();
                 }));
}

TEST(Numbers, MayHaveASignAnExponentOrNoBreakSpaces) {
  for (const char* bonus : {R"("+35")", "\"35\u00A0\"", R"("035")", R"("35,00")"}) {
    expectReadWith("number-as-text",
                   replaced(plainText(), "\"bonus\": 35", std::string("\"bonus\": ") + bonus));
  }
  expectReadWith("number-as-decimal", replaced(plainText(), "\"bonus\": 35", "\"bonus\": 3.5E+1"));
  for (const char* bonus : {"3.55e1", "35e-1", "35e99", R"("+-35")", R"("35e")", R"("3 5")"}) {
    const std::string text =
        replaced(plainText(), "\"bonus\": 35", std::string("\"bonus\": ") + bonus);
    EXPECT_THAT(codesOf(record::check(text)), ElementsAre("wrong-bonus")) << bonus;
  }
}

TEST(Dice, MayBeWrittenAsOneTextOrNumber) {
  const auto rewritten = [](const std::string& separator, bool asNumber) {
    return withEachResult([&](Json& result) {
      const std::string list = result["dice"].dump();
      const std::string faces = replaced(list.substr(1, list.size() - 2), ",", separator);
      result["dice"] = asNumber ? Json(std::stoi(faces)) : Json('(' + faces + ')');
    });
  };
  for (const char* separator : {"-", " - ", ";", "|", " "}) {
    expectReadWith("number-as-text", rewritten(separator, false));
  }
  expectReadWith("number-as-text", rewritten("", true));
  EXPECT_THAT(codesOf(record::check(rewritten(", -", false))), Contains("bad-dice"));
}

TEST(OptionalFields, MayBeBlank) {
  for (const Json& none : {Json(), Json(false), Json(""), Json::array(), Json::object()}) {
    Json record = plainRecord();
    for (const char* pointer : {"/parameters/seed", "/parameters/format", "/players/0/bot",
                                "/rounds/0/results/0/rolls", "/pending"}) {
      at(record, pointer) = none;
    }
    EXPECT_THAT(findingsOf(check(record)), IsEmpty()) << none.dump();
  }
}

TEST(Bots, MayHaveTheirLevelInAnyCase) {
  Json record = plainRecord();
  at(record, "/players/1/bot") = " Expert";
  EXPECT_EQ(check(record).record->setup.players[1].bot, BotLevel::Expert);
}

TEST(Quotes, MayBeCurly) {
  for (const char* name : {"“Léa”", "”Léa”", "„Léa“", "“Léa\"", "\"Léa”"}) {
    SCOPED_TRACE(name);
    expectReadWith("curly-quotes", replaced(plainText(), "\"Léa\"", name));
  }
  expectReadWith("curly-quotes", replaced(plainRecord().dump(), "\"pseudo\"", "“pseudo”"));
}

TEST(Quotes, StayCurlyInsideAName) {
  for (const char* name : {"\"Al “le Roi” #1\"", "“Al “le Roi” #1”"}) {
    const record::Report report = record::check("//\n" + replaced(plainText(), "\"Léa\"", name));
    EXPECT_EQ(report.record->setup.players[0].name, "Al “le Roi” #1");
  }
}

TEST(PlayerIds, MayCountFromZero) {
  Json record = Json::parse(withEachResult(
      [](Json& result) { result["id_player"] = result["id_player"].get<int>() - 1; }));
  for (const int seat : {0, 1})
    record["players"][seat]["id"] = record["final_result"][seat]["id_player"] = seat;
  expectReadWith("player-ids", record.dump());
}

TEST(RoundIds, MayCountFromZeroOrBeAbsent) {
  Json record = plainRecord();
  for (Json& round : record["rounds"]) round["id"] = round["id"].get<int>() - 1;
  expectReadWith("round-ids", record.dump());
  for (Json& round : record["rounds"]) round.erase("id");
  expectReadWith("round-ids", record.dump());
}

TEST(Results, MayComeInAnyOrder) {
  Json record = plainRecord();
  for (Json& round : record["rounds"]) std::swap(round["results"][0], round["results"][1]);
  std::swap(record["final_result"][0], record["final_result"][1]);
  std::swap(record["players"][0], record["players"][1]);
  std::swap(record["rounds"][2], record["rounds"][9]);
  expectReadWith("result-order", record.dump());
}

TEST(Scores, MayBeAbsent) {
  expectReadWith("missing-score", withEachResult([](Json& result) { result.erase("score"); }));
  Json record = plainRecord();
  record.erase("final_result");
  expectReadWith("missing-totals", record.dump());
}

TEST(Names, MayBeBlankOrEqual) {
  EXPECT_THAT(codesOf(record::check(replaced(plainText(), "Basile", " "))),
              ElementsAre("blank-name"));
  EXPECT_THAT(codesOf(record::check(replaced(plainText(), "Basile", "Léa"))),
              ElementsAre("equal-names"));
}

TEST(Boxes, MayHaveTheirUsualNames) {
  const std::pair<std::string, std::string> names[] = {
      {"nombre1", "nombreDe1"},  {"nombre1", " Nombre de 1"},  {"nombre6", "Six"},
      {"nombre2", "TWOS"},       {"carre", "Carré"},           {"carre", "Carre\u0301"},
      {"petite", "petiteSuite"}, {"grande", "large_straight"}, {"yams", "Yam’s"},
      {"brelan", "3 of a kind"}, {"full", "Full House"},       {"brelan", "7"},
      {"chance", "13"},          {"carre", "CarrÃ©"},          {"carre", "Carr?"}};
  for (const auto& name : names) {
    SCOPED_TRACE(name.second);
    expectReadWith("box-name",
                   replaced(plainText(), '"' + name.first + '"', '"' + name.second + '"'));
  }
  expectReadWith("box-name", replaced(plainText(), "\"full\"", "9"));
}

TEST(Keys, MayBeSpeltAnotherWay) {
  std::string text = replaced(plainText(), "final_result", "final result");
  text = replaced(replaced(text, "\"bonus\"", "\"bonus:\""), "id_player", "idPlayer");
  expectReadWith("key-spelling", text);
}

TEST(Keys, AreGivenInPathsAsTheFileSpellsThem) {
  Json record = plainRecord();
  at(record, "/final_result/1/score") = 1;
  const record::Report report =
      record::check(replaced(record.dump(), "final_result", "final/result~"));
  EXPECT_THAT(findingsOf(report), Contains("wrong-total /final~1result~0/1/score"));
}

TEST(Keys, MayBeRepeatedWithTheSameValue) {
  expectReadWith("duplicate-key",
                 replaced(plainText(), "\"bonus\": 35", "\"bonus\": 35, \"bonus\": 35"));
  expectReadWith("duplicate-key",
                 replaced(plainText(), "\"bonus\": 35", "\"bonus\": \"35\", \"bonus\": 35"));
}

TEST(Keys, GivenTwoValuesAreNamedEvenAfterAHarmlessRepeat) {
  const record::Report report =
      record::check(replaced(plainText(), "\"date\"",
                             R"("rules": "yams", "rules": "yams", "date": "2020-01-01", "date")"));
  EXPECT_THAT(findingsOf(report), Contains("duplicate-key /parameters/date"));
}

TEST(Keys, ThatTheFormatLacksAreListedInOneWarning) {
  const std::string text =
      withEachResult([](Json& result) { result["points"] = result["at"] = 1; });
  expectReadWith("unknown-key", text);
  EXPECT_THAT(messageOf(record::check(text)), HasSubstr("points"));
}

TEST(Rules, MayBeBlank) {
  Json record = plainRecord();
  record["parameters"]["rules"] = "";
  EXPECT_EQ(check(record).verdict, Verdict::Valid);
}

TEST(Encoding, MayBeAnyThatWindowsUses) {
  expectReadWith("byte-order-mark", "\xEF\xBB\xBF" + plainText());
  expectReadWith("encoding", latin1Text());
  expectReadWith("encoding", "\xFF\xFE" + utf16Text(false));
  expectReadWith("encoding", "\xFE\xFF" + utf16Text(true));
  expectReadWith("encoding", utf16Text(false));
}

TEST(Lines, MayEndAnyWay) {
  expectReadWith("line-ends", replaced(plainText(), "\n", "\r\n"));
  expectReadWith("line-ends", replaced(plainText(), "\n", "\r"));
}

TEST(Text, MayHaveCommentsAndTrailingCommas) {
  expectReadWith("comments",
                 "// \"a game\n" + replaced(plainText(), "[", "[ /* ] \" */") + "// end");
  expectReadWith("trailing-commas", replaced(plainText(), "\n  ]", ",\n  ]"));
}

TEST(Text, MayStandInAMarkdownFence) {
  expectReadWith("markdown-fence", "```json\n" + plainText() + "\n```\n");
  expectReadWith("markdown-fence", "Our \"game\":\n\n~~~\n" + plainText() + "\n~~~\nEnjoy {it}!");
}

TEST(Text, MayHaveInvisibleCharactersBetweenValues) {
  expectReadWith("stray-space", replaced(plainText(), "  ", "\u00A0"));
  expectReadWith("stray-space", plainText() + "\x1A");
  expectReadWith("stray-space", plainText() + std::string(9, '\0'));
}

TEST(Names, AreNotTakenForCommentsOrFences) {
  const std::string name = "a//b /*c*/ ,] ``` #";
  const record::Report report =
      record::check("```\n" + replaced(plainText(), "Basile", name) + "\n```");
  ASSERT_EQ(report.verdict, Verdict::Valid);
  EXPECT_EQ(report.record->setup.players[1].name, name);
}

record::Report dated(const std::string& date) {
  return record::check(replaced(plainText(), "2026-12-24", date));
}

TEST(Date, MayTakeTheUsualForms) {
  for (const char* date : {"24-12-2026", "24/12/2026", "24.12.26", "12/24/2026", "2026/12/24",
                           "20261224", "24 Dec 2026", "December 24th, 2026",
                           "jeudi 24 décembre 2026", "24-déc.-2026", "2026-12-24T21:05:00Z",
                           "24/12/2026 21:05:00", "Thu Dec 24 21:05:00 2026", "mar. 24/12/2026"}) {
    SCOPED_TRACE(date);
    expectReadWith("date-form", replaced(plainText(), "2026-12-24", date));
  }
}

TEST(Date, HasItsDayFirstWhereBothOrdersFit) {
  const record::Report report = dated("03/04/2025");
  EXPECT_EQ(report.record->setup.date, "2025-04-03");
  EXPECT_THAT(messageOf(report), HasSubstr("day first"));
  EXPECT_THAT(messageOf(dated("24-01-31")), HasSubstr("day first"));
}

TEST(Date, StaysAsTextWhereImpossible) {
  for (const char* date : {"2025-37-30", "29/02/2025", "yesterday"}) {
    const record::Report report = dated(date);
    EXPECT_EQ(report.verdict, Verdict::Valid);
    EXPECT_EQ(report.record->setup.date, date);
    EXPECT_THAT(codesOf(report), ElementsAre("bad-date"));
  }
}

}  // namespace
}  // namespace yams::test

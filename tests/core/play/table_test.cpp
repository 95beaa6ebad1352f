#include "core/play/table.hpp"

#include <string>

#include <gmock/gmock.h>

#include "core/base/sha256.hpp"
#include "core/play/resume.hpp"
#include "core/play/seating.hpp"
#include "core/play/witness.hpp"
#include "core/record/writer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/records.hpp"

namespace yams::play {
namespace {

std::string hexOf(const Digest& digest) {
  std::string hex;
  for (const std::uint8_t byte : digest)
    hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  return hex;
}

TEST(Sha256, GivesNistsVectors) {
  EXPECT_EQ(hexOf(sha256Of("")),
            "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  EXPECT_EQ(hexOf(sha256Of("abc")),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(hexOf(sha256Of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")),
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
  EXPECT_EQ(hexOf(sha256Of(std::string(1'000'000, 'a'))),
            "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

std::string nonceOf(Seat seat) {
  return std::string(2 * kNonceBytes, static_cast<char>('1' + seat));
}

Table tableOfThree(char secret = 'a') {
  Table table(newSetup(yamsRules(), "2026-01-02", 1), std::string(2 * kSecretBytes, secret));
  for (const char* name : {"Ana", "Bo", "Cy"})
    table.sit({name}, nonceOf(static_cast<Seat>(table.players().size())));
  return table;
}

std::string recordOf(const Table& table) { return record::write(table.shown().value()); }

std::optional<NotAllowed> barOf(Table& table, Seat sender, std::string_view line,
                                bool hostIsSilent = false) {
  const auto effect = table.apply(sender, line, hostIsSilent);
  return effect ? std::nullopt : std::optional(std::get<NotAllowed>(effect.error()));
}

void playTurn(Table& table) {
  const Game game = table.shown()->game();
  ASSERT_TRUE(table.apply(game.seat(), "score " + std::to_string(game.round() + 1), false));
}

Table finished(Table table) {
  while (table.status() == TableStatus::Playing) playTurn(table);
  return table;
}

Table started(Table table = tableOfThree()) {
  EXPECT_TRUE(table.apply(0, "start", false));
  return table;
}

TEST(Table, OnlyTheHostStartsAndOnlyThePlayerAtTurnMoves) {
  Table table = tableOfThree();
  EXPECT_EQ(barOf(table, 0, "keep"), NotAllowed::NotBegun);
  EXPECT_EQ(barOf(table, 1, "start"), NotAllowed::NotHost);
  EXPECT_EQ(barOf(table, 0, "start"), std::nullopt);
  EXPECT_EQ(barOf(table, 1, "score chance"), NotAllowed::NotTheirTurn);
  EXPECT_EQ(barOf(table, 0, "rematch"), NotAllowed::NotOver);
  for (const char* line : {"undo", "hint", "write 5 chance", "rename Ana Al", ""}) {
    EXPECT_TRUE(std::holds_alternative<NotATableMove>(table.apply(0, line, false).error())) << line;
  }
}

TEST(Table, TheNextSeatHostsOnceTheHostIsRemoved) {
  Table table = started();
  EXPECT_EQ(barOf(table, 2, "remove 1"), NotAllowed::HostIsActive);
  EXPECT_EQ(barOf(table, 2, "remove 2", true), NotAllowed::NotHost);
  EXPECT_EQ(barOf(table, 2, "remove 1", true), std::nullopt);
  EXPECT_EQ(table.shown()->game().seat(), 1);
  EXPECT_EQ(barOf(table, 1, "remove 3"), std::nullopt);
  const record::Report report = record::check(recordOf(finished(table)));
  EXPECT_THAT(test::findingsOf(report), testing::IsEmpty());
  EXPECT_THAT(winners(report.judgement.cards), testing::ElementsAre(1));
}

TEST(Table, HidesItsDrawUntilTheEndAndCannotGoOnElsewhere) {
  Table table = started();
  playTurn(table);
  const Json parameters = Json::parse(recordOf(table))["parameters"];
  EXPECT_FALSE(parameters.contains("seed"));
  EXPECT_EQ(parameters["draw"], Json({{"commitment", table.commitment()}}));
  EXPECT_EQ(resume(record::check(recordOf(table))).error(), ResumeError::AtATable);
  EXPECT_TRUE(hasCheckedDraw(record::check(recordOf(finished(table)))));
}

TEST(Draw, IsFrozen) {
  const std::string text = test::fixture("records/format-1-table.json");
  const record::Report report = record::check(text);
  EXPECT_TRUE(hasCheckedDraw(report));
  EXPECT_EQ(record::write(replay(report)), text);
}

TEST(Draw, ThatDoesNotGiveTheSeedIsAnError) {
  const Json honest = Json::parse(recordOf(finished(started())));
  const std::pair<const char*, Json> lies[] = {
      {"/secret", std::string(64, 'b')},
      {"/commitment", std::string(64, 'b')},
      {"/nonces/1", nonceOf(5)},
      {"/nonces/1", "22"},
      {"/secret", nullptr},
      // The same bytes in a row, cut elsewhere.
      {"/nonces", {nonceOf(0) + nonceOf(1), nonceOf(2)}},
  };
  for (const auto& [place, value] : lies) {
    Json record = honest;
    test::at(record, std::string("/parameters/draw") + place) = value;
    EXPECT_THAT(test::codesOf(test::check(record)), testing::ElementsAre("draw-mismatch")) << place;
  }
}

TEST(Witness, FollowsAnHonestGame) {
  Table table = started();
  Witness witness{table.commitment(), nonceOf(1), 1};
  ASSERT_TRUE(see(witness, table.commitment(), recordOf(table)));
  ASSERT_TRUE(table.apply(0, "keep", false));
  EXPECT_EQ(see(witness, table.commitment(), recordOf(table))->changes.size(), 1U);
  ASSERT_TRUE(table.apply(0, "leave", false));
  ASSERT_TRUE(see(witness, table.commitment(), recordOf(table)));
  EXPECT_TRUE(see(witness, table.commitment(), recordOf(finished(table))));
}

TEST(Witness, CatchesEachLie) {
  const Table table = started();
  const std::string end = recordOf(finished(table));
  const auto foulAfter = [&](const std::string& shown, Witness witness) {
    EXPECT_TRUE(see(witness, witness.commitment, shown));
    const auto seen = see(witness, table.commitment(), end);
    return seen ? std::nullopt : std::optional(seen.error());
  };
  EXPECT_EQ(foulAfter(recordOf(table), {table.commitment(), nonceOf(0), 1}), Foul::OtherNonce);

  const Table other = started(tableOfThree('c'));
  EXPECT_EQ(foulAfter(recordOf(other), {other.commitment()}), Foul::OtherCommitment);
  const std::string otherDice =
      test::replaced(recordOf(other), other.commitment(), table.commitment());
  EXPECT_EQ(foulAfter(otherDice, {table.commitment()}), Foul::OtherDice);

  Table rerolled = table;
  ASSERT_TRUE(rerolled.apply(0, "keep", false));
  EXPECT_EQ(foulAfter(recordOf(rerolled), {table.commitment()}), Foul::OtherPast);
}

}  // namespace
}  // namespace yams::play

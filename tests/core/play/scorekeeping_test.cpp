// A table with real dice: scores without dice, mending, and people who come and go.
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/play/read_move.hpp"
#include "core/play/resume.hpp"
#include "core/play/seating.hpp"
#include "core/record/writer.hpp"
#include "core/rules/presets.hpp"
#include "core/text/short_names.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/records.hpp"

namespace yams::play {
namespace {

using testing::Contains;
using testing::ElementsAre;

class Scorekeeping : public testing::Test {
 protected:
  bool tries(const std::string& line) {
    const auto move = moveFromWords(live, line);
    return move && live.apply(*move);
  }

  void type(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) ASSERT_TRUE(tries(line)) << line;
  }

  std::vector<int> totals() const {
    std::vector<int> all;
    for (const ScoreCard& card : live.game().cards()) all.push_back(card.total());
    return all;
  }

  std::string atTurn() const { return live.match().player(live.game().seat()).name; }
  Json written() const { return Json::parse(record::write(live.match())); }

  LiveGame live{Match({.players = {{"Léa"}, {"Tom"}}, .code = "yams", .date = "2026-01-02"})};
};

TEST_F(Scorekeeping, ABoxTakesOnlyTheScoresThatSomeDiceGive) {
  EXPECT_THAT(live.game().writableScores(test::kThrees), ElementsAre(0, 3, 6, 9, 12, 15));
  EXPECT_THAT(live.game().writableScores(test::kFullHouse), ElementsAre(0, 25));
  for (const char* line :
       {"write 4 chance", "write 31 chance", "write 7 nombre3", "write 24 full"}) {
    EXPECT_FALSE(tries(line)) << line;
  }
  type({"write 22 chance", "strike yams"});
  EXPECT_THAT(totals(), ElementsAre(22, 0));
}

TEST_F(Scorekeeping, AGameStaysFormat1UntilItNeedsMore) {
  type({"dice 33156", "score chance", "rename Léa Lou"});
  EXPECT_EQ(written()["parameters"]["format"], 1);
  type({"write 22 chance"});
  EXPECT_EQ(written()["parameters"]["format"], 2);
  type({"undo"});
  EXPECT_EQ(written()["parameters"]["format"], 1);
}

TEST_F(Scorekeeping, TheVerifierRefusesATypedScoreThatNoDiceGive) {
  type({"write 22 chance"});
  Json record = written();
  EXPECT_EQ(test::check(record).verdict, record::Verdict::Valid);
  test::at(record, "/rounds/0/results/0/score") = 3;
  EXPECT_THAT(test::findingsOf(test::check(record)),
              Contains("wrong-score /rounds/0/results/0/score"));
}

TEST_F(Scorekeeping, ANewcomerPlaysUntilLevel) {
  type({"write 5 chance", "write 6 chance", "write 25 full", "strike full", "join Zoé"});
  for (const char* line : {"write 7 chance", "strike yams"}) {
    EXPECT_EQ(atTurn(), "Zoé");
    type({line});
  }
  EXPECT_EQ(atTurn(), "Léa");
  EXPECT_FALSE(tries("join Zoé"));
}

TEST_F(Scorekeeping, OneWhoIsSkippedWaitsToBeAskedFor) {
  type({"skip", "write 5 chance", "write 25 full"});
  EXPECT_EQ(atTurn(), "Tom");
  EXPECT_EQ(written()["players"][0]["away"], true);
  type({"back Léa"});
  EXPECT_EQ(atTurn(), "Léa");
}

TEST_F(Scorekeeping, OneWhoLeftKeepsTheirPointsAndIsRankedLast) {
  type({"write 30 chance", "write 5 chance", "leave Léa", "finish"});
  EXPECT_TRUE(live.game().finished());
  EXPECT_THAT(totals(), ElementsAre(30, 5));
  EXPECT_THAT(winners(live.game().cards()), ElementsAre(1));
  EXPECT_EQ(written()["final_result"].size(), 2U);
}

TEST_F(Scorekeeping, ARematchMovesTheFirstPlayerOn) {
  type({"join Zoé", "finish"});
  EXPECT_THAT(rematchPlayers(live.match()),
              ElementsAre(Player{"Tom"}, Player{"Zoé"}, Player{"Léa"}));
}

TEST_F(Scorekeeping, AScoreABoxAndAPlayerAreMended) {
  type({"write 22 chance", "write 12 nombre3", "correct Léa chance", "write 23"});
  EXPECT_THAT(totals(), ElementsAre(23, 12));
  type({"correct Tom nombre3", "write 12 nombre4"});
  EXPECT_EQ(live.game().card(1).scoreIn(test::kFours), 12);
  EXPECT_TRUE(live.game().card(1).isOpen(test::kThrees));
  type({"give Léa chance Tom"});
  EXPECT_THAT(totals(), ElementsAre(0, 35));
  type({"undo", "undo", "undo"});
  EXPECT_THAT(totals(), ElementsAre(22, 12));
}

TEST_F(Scorekeeping, TwoTurnsExchangeTheirBoxes) {
  type({"dice 33355", "score chance", "strike yams", "dice 12356", "score full"});
  type({"swap Léa full chance"});
  EXPECT_THAT(totals(), ElementsAre(25 + 17, 0));
}

Move anyMove(const Game& game, test::Random& random) {
  const std::vector<Cell> cells = game.rules().cells();
  const Cell cell = cells[random.below(static_cast<int>(cells.size()))];
  const Seat seat = random.below(game.playerCount());
  const auto turn = [&] { return random.below(game.turnCount() + 1); };
  const std::vector<int> scores = game.writableScores(cell);
  Dice dice;
  while (!dice.isWholeRoll()) dice.add(1 + random.below(kFaceCount));
  switch (random.below(24)) {
    case 0: return Join{"P" + std::to_string(random.below(4))};
    case 1: return Leave{seat};
    case 2: return Skip{};
    case 3:
    case 4: return Back{seat};
    case 5: return Swap{turn(), turn()};
    case 6: return Erase{turn()};
    case 7: return Correct{.turn = turn(), .dice = dice, .cell = cell, .seat = seat, .swap = true};
    case 8: return Undo{};
    case 9: return Strike{cell};
    case 10:
    case 11:
    case 12: return Enter{dice};
    case 13:
    case 14:
    case 15: return Score{cell};
    default: return Write{cell, scores.empty() ? 0 : scores.back()};
  }
}

TEST_F(Scorekeeping, EveryStepOfAnyEveningVerifiesAndResumesAsItWas) {
  test::Random random(16);
  for (int evening = 0; evening < 10; ++evening) {
    yams::Setup setup = live.match().setup();
    setup.players.resize(2);
    setup.rules = evening < 3 ? presets()[evening] : test::randomRules(random);
    live = LiveGame(Match(setup));
    for (int step = 0; step < 90; ++step) {
      if (!live.apply(step == 89 ? Finish{} : anyMove(live.game(), random))) continue;
      const std::string text = record::write(live.match());
      const auto resumed = resume(record::check(text));
      ASSERT_TRUE(resumed) << text;
      ASSERT_EQ(record::write(*resumed), text);
      ASSERT_EQ(resumed->game().seat(), live.game().seat()) << text;
    }
  }
}

TEST(ShortNames, TellAlikeNamesApart) {
  const std::vector<std::string> names{"Camille", "Caroline", "Mathieu", "Mathilde", "Jo"};
  EXPECT_THAT(text::shortNames(names, 6), ElementsAre("Cami", "Caro", "Mathie", "Mathil", "Jo"));
  EXPECT_THAT(text::shortNames(names, 4), ElementsAre("Cami", "Caro", "Ma.e", "Ma.l", "Jo"));
}

}  // namespace
}  // namespace yams::play

// Columns, calls and strikes as front ends meet them: in words, in JSON and in sentences.
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/analysis/review.hpp"
#include "core/bots/engine.hpp"
#include "core/play/read_move.hpp"
#include "core/play/seating.hpp"
#include "core/text/move_text.hpp"
#include "core/view/match_view.hpp"
#include "tests/core/game/sheets.hpp"

namespace yams::test {
namespace {

constexpr text::Language kEnglish = text::Language::English;

// Seed 1 rolls 2 2 3 4 5 first.
play::LiveGame liveGameOf(std::optional<Seed> seed) {
  const Rules rules =
      sheet({{ColumnKind::Down}, {}, {ColumnKind::FirstRoll}, {ColumnKind::Called}});
  return play::LiveGame(Match({.rules = rules, .players = {{"Léa"}}, .seed = seed}));
}

std::string answer(play::LiveGame& live, const Result<play::Move, play::Refused>& move) {
  if (!move) return text::describe(kEnglish, live.game(), move.error());
  const auto change = live.apply(*move);
  if (!change) return text::describe(kEnglish, live.game(), change.error());
  return text::narrate(kEnglish, live.match().setup(), *change);
}

std::string say(play::LiveGame& live, std::string_view line) {
  return answer(live, play::moveFromWords(live.match(), line));
}

TEST(ColumnWords, NeedTheColumnOnlyWhereSeveralAllowTheMove) {
  play::LiveGame live = liveGameOf(1);
  EXPECT_EQ(say(live, "score plus"), "Say in which column, by its number, as in: plus@2");
  EXPECT_EQ(say(live, "score plus@5"), "There is no column \"5\" on this card.");
  EXPECT_EQ(say(live, "marquer Plus @ 2"), "Léa scores 16 in Plus, column 2.");
  say(live, "roll");
  EXPECT_EQ(say(live, "strike moins"), "Léa strikes Minus, column 3, which holds 30.");
  EXPECT_EQ(say(live, "annoncer full"), "Léa calls Full house, column 4.");
  EXPECT_TRUE(say(live, "score full").ends_with("in Full house, column 4."));
  EXPECT_EQ(say(live, "call full"), "That box is already filled.");
}

TEST(ColumnWords, CorrectATurnsColumnOrStrikeIt) {
  play::LiveGame live = liveGameOf(std::nullopt);
  for (const char* line : {"dice 11234", "score ones@1", "dice 22333", "score twos@1"})
    say(live, line);
  EXPECT_EQ(say(live, "correct 1 ones@2"),
            "In round 2, Twos, column 1 would then be out of order: correct that turn first.");
  EXPECT_EQ(say(live, "correct 2 full@3"),
            "Round 2 corrected: Léa scores 33 in Full house, column 3.");
  EXPECT_EQ(say(live, "correct 2 strike"), "Round 2 corrected: Léa strikes Full house, column 3.");
  EXPECT_EQ(say(live, "correct 2 66666 plus"),
            "Round 2 corrected: Léa scores 30 in Plus, column 3.");
}

TEST(Undo, TakesBackACallUntilTheNextRoll) {
  play::LiveGame live = liveGameOf(1);
  say(live, "call full");
  say(live, "undo");
  EXPECT_EQ(live.game().called(), std::nullopt);
  EXPECT_EQ(say(live, "redo"), "Léa calls Full house, column 4.");
  EXPECT_FALSE(live.canRedo());
  say(live, "roll");
  EXPECT_FALSE(live.canUndo());
}

TEST(ColumnView, SaysWhatEachCellAllowsByItsKey) {
  play::LiveGame live = liveGameOf(1);
  const auto send = [&](const char* move) {
    answer(live, play::moveFromJson(live.game().rules(), Json::parse(move)));
    return view::matchView(kEnglish, live);
  };
  Json turn = view::matchView(kEnglish, live)["turn"];
  EXPECT_EQ(turn["offers"].size() + turn["refusals"].size(), 36U);
  EXPECT_EQ(turn["offers"]["plus@2"]["score"], 16);
  EXPECT_TRUE(turn["refusals"].contains("plus@1"));
  EXPECT_EQ(turn["calls"].size(), 9U);
  EXPECT_EQ(send(R"({"keep": []})")["turn"]["strikes"]["moins@3"]["score"], 30);

  Json match = send(R"({"strike": "moins@3"})");
  EXPECT_EQ(toLine(match["cards"][0]["struck"]), R"(["moins@3"])");
  EXPECT_EQ(match["played"][0]["column"], 3);
  EXPECT_EQ(match["exact"], false);
  EXPECT_EQ(send(R"({"call": "full@4"})")["turn"]["called"], "full@4");
}

TEST(SolvedHouseRules, ArePlayedByEveryBotAndReviewedWithTheirStrikes) {
  const Rules rules({.name = "Ours", .boxes = {{"low", needs({"sum<=12"}), 30}}});
  solver::Engine engine;
  Match match({.rules = rules, .players = std::vector<Player>(kBotLevels.size()), .seed = 3});
  while (!match.game().finished())
    engine.bots(rules).playTurn(kBotLevels[match.game().seat()], match);

  Game game(rules, 1);
  allowed(game.play(real("11223"), Box{6}, Mark::Struck));
  const solver::Review review = solver::review(engine.worth(rules), game);
  EXPECT_GE(review.players[0].lost, 30 - 1e-3);
  EXPECT_NEAR(review.players[0].total,
              review.start + review.players[0].luck - review.players[0].lost, 1e-3);
}

}  // namespace
}  // namespace yams::test

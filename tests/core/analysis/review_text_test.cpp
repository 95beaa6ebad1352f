#include "core/text/review_text.hpp"

#include <gtest/gtest.h>

#include "core/rules/first_presets.hpp"
#include "tests/support/boxes.hpp"

namespace yams::text {
namespace {

constexpr double kStart = 237.027449;

struct Result {
  double total;
  double lost;
};

solver::Review reviewOf(const std::vector<Result>& results, bool finished = true) {
  solver::Review review{.rules = yamsRules(), .finished = finished, .start = kStart};
  review.turns.emplace_back();
  for (const Result& result : results) {
    review.players.push_back(
        {0, result.total, result.total - kStart + result.lost, result.lost, kStart});
  }
  return review;
}

std::string headlineOf(const std::vector<Result>& results, bool finished = true,
                       Language language = Language::English) {
  std::vector<std::string> names{"Léa", "Basile", "Zoé"};
  names.resize(results.size());
  return headline(language, reviewOf(results, finished), names);
}

TEST(Headline, SplitsTheMarginOverTheRunnerUp) {
  const std::vector<Result> results{{175, 25}, {255, 6}, {90, 50}};
  EXPECT_EQ(headlineOf(results), "Basile won by 80 points; the dice gave 61 of them.");
  EXPECT_EQ(headlineOf(results, true, Language::French),
            "Basile a gagné de 80 points, dont 61 grâce aux dés.");
}

TEST(Headline, SaysWhenSkillOrLuckDidItAll) {
  EXPECT_EQ(headlineOf({{201, 2}, {200, 11}}),
            "Léa won by 1 point, though the dice favoured Basile by 8.");
  EXPECT_EQ(headlineOf({{209, 2}, {200, 11}}),
            "Léa won by 9 points, and the dice favoured no one.");
  EXPECT_EQ(headlineOf({{209, 0}, {200, 0}}), "Léa won by 9 points, all thanks to the dice.");
  EXPECT_EQ(headlineOf({{205, 20}, {200, 5}}),
            "Léa won by 5 points, but Basile played better: the dice were worth 20.");
}

TEST(Headline, TellsOfATieALonePlayerAndAGameUnderWay) {
  EXPECT_EQ(headlineOf({{200, 3}, {150, 90}, {200, 10}}),
            "Léa and Zoé tied with 200 points, though the dice favoured Zoé by 7.");
  EXPECT_EQ(headlineOf({{250, 7}}),
            "Léa scored 250 points: the dice gave 20, and decisions cost 7.");
  EXPECT_EQ(headlineOf({{200, 7}}),
            "Léa scored 200 points: the dice took away 30, and decisions cost 7.");
  EXPECT_EQ(headlineOf({{250.2, 0}, {238.1, 2}}, false),
            "Léa is on course to win by 12 points; the dice gave 10 of them.");
}

TEST(Figures, StillAddUpOnceRounded) {
  // Rounded alone, this luck would be -26.0.
  const Figures figures = figuresOf(Language::English, reviewOf({{200, 11.06}}), 0);
  EXPECT_EQ(figures.start + figures.luck + "-" + figures.lost + "=" + figures.total,
            "237.0-25.9-11.1=200");
}

TEST(Comment, GivesTheCostThenTheBestMove) {
  const solver::Decision decision{
      .position = {.sheet = yamsRules().emptyCard(), .dice = {3, 3, 5, 5, 5}},
      .played = solver::Score{test::kThrees},
      .best = solver::Score{test::kFullHouse},
      .cost = 1.5};
  EXPECT_EQ(commentOn(Language::English, yamsRules(), decision),
            "Inaccuracy: this gives up 1.50 points. The best move: Full house for 25.");
  EXPECT_EQ(verdictOn(Language::French, decision), "Imprécision\u00A0: ce coup coûte 1,50 point.");
}

}  // namespace
}  // namespace yams::text

#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "core/game/score_card.hpp"
#include "core/rules/box_names.hpp"
#include "core/rules/first_presets.hpp"
#include "tests/support/boxes.hpp"

namespace yams {
namespace {

int score(std::string_view rules, std::string_view box, std::string_view dice) {
  return firstPreset(rules)->score(*firstPreset(rules)->boxWithId(box), *Dice::parse(dice));
}

TEST(SmallStraight, IsAnyFourFacesInARow) {
  EXPECT_EQ(score("yams", "petite", "12346"), 30);
  EXPECT_EQ(score("yams", "petite", "12234"), 30);
}

TEST(SmallStraight, HasNoGap) {
  EXPECT_EQ(score("yams", "petite", "34466"), 0);
  EXPECT_EQ(score("yams", "petite", "12445"), 0);
}

TEST(LargeStraight, HasNoGap) { EXPECT_EQ(score("yams", "grande", "65431"), 0); }

TEST(Full, FourAlikeIsNoFull) { EXPECT_EQ(score("yams", "full", "14444"), 0); }

TEST(Full, FiveAlikeIsNoFull) { EXPECT_EQ(score("yams", "full", "44444"), 0); }

TEST(ThreeOfAKind, ScoresThoseThree) {
  EXPECT_EQ(score("yams", "brelan", "33345"), 9);
  EXPECT_EQ(score("yams", "brelan", "55552"), 15);
}

TEST(ThreeOfAKind, ScoresAllFiveUnderYahtzee) {
  EXPECT_EQ(score("yahtzee", "brelan", "33345"), 18);
}

TEST(FourOfAKind, ScoresThoseFour) { EXPECT_EQ(score("yams", "carre", "66666"), 24); }

TEST(TwoPairs, FourAlikeIsNotTwoPairs) { EXPECT_EQ(score("yatzy", "double_paire", "44442"), 0); }

ScoreCard cardWithUpper(std::string_view rules, int upper) {
  ScoreCard card(*firstPreset(rules));
  card.fill(test::kOnes, {upper - 60});
  for (Face face = 2; face <= 6; ++face) card.fill(upperBox(face), {3 * face});
  return card;
}

TEST(Bonus, IsNotEarnedAt62) {
  const ScoreCard card = cardWithUpper("yams", 62);
  EXPECT_EQ(card.total(), 62);
  EXPECT_EQ(card.sums(0).missingForBonus, 1);
  EXPECT_FALSE(card.sums(0).canReachBonus);
}

TEST(Bonus, IsEarnedAt63AndCountsInTheTotal) {
  EXPECT_EQ(cardWithUpper("yams", 63).bonus(), 35);
  EXPECT_EQ(cardWithUpper("yams", 63).total(), 98);
  EXPECT_EQ(cardWithUpper("yatzy", 63).total(), 113);
}

TEST(Ranking, EqualTopTotalsAreATie) {
  const std::vector cards{cardWithUpper("yams", 61), cardWithUpper("yams", 62),
                          cardWithUpper("yams", 62)};
  EXPECT_EQ(winners(cards), (std::vector<Seat>{1, 2}));
  EXPECT_EQ(ranking(cards).back().rank, 3);
}

// The rules written a second way, as searches in the sorted faces.
std::map<std::string, int> naiveScores(std::string_view rules, std::string faces) {
  std::sort(faces.begin(), faces.end());
  std::string distinct = faces;
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  const auto has = [](const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
  };
  int sum = 0;
  for (const char face : faces) sum += face - '0';

  std::map<std::string, int> scores{{"chance", sum}};
  for (const char face : faces) {
    const int value = face - '0';
    scores[std::string("nombre") + face] += value;
    if (has(faces, std::string(2, face))) scores["paire"] = 2 * value;
    if (has(faces, std::string(3, face))) scores["brelan"] = rules == "yahtzee" ? sum : 3 * value;
    if (has(faces, std::string(4, face))) scores["carre"] = rules == "yahtzee" ? sum : 4 * value;
    if (has(faces, std::string(5, face))) scores["yams"] = 50;
  }
  // In sorted dice, two pairs always cover the second and the fourth.
  if (faces[1] != faces[3] && has(faces, {faces[1], faces[1]}) &&
      has(faces, {faces[3], faces[3]})) {
    scores["double_paire"] = 2 * (faces[1] - '0' + faces[3] - '0');
  }
  const bool full = distinct.size() == 2 && faces[0] == faces[1] && faces[3] == faces[4];
  if (full) scores["full"] = rules == "yatzy" ? sum : 25;
  if (rules == "yatzy") {
    if (faces == "12345") scores["petite"] = 15;
    if (faces == "23456") scores["grande"] = 20;
  } else {
    if (has(distinct, "1234") || has(distinct, "2345") || has(distinct, "3456"))
      scores["petite"] = 30;
    if (faces == "12345" || faces == "23456") scores["grande"] = 40;
  }
  return scores;
}

TEST(Scoring, AllRollsInAllBoxesAgreeWithNaiveRules) {
  for (const std::string_view id : {"yams", "yahtzee", "yatzy"}) {
    const Rules& rules = *firstPreset(id);
    ASSERT_EQ(rules.roundCount(), id == "yatzy" ? 15 : 13);
    for (int roll = 0; roll < 7776; ++roll) {
      Dice dice;
      for (int rest = roll; !dice.isWholeRoll(); rest /= 6) dice.add(1 + rest % 6);
      auto expected = naiveScores(id, dice.toString());
      for (const Box box : rules.boxes()) {
        ASSERT_EQ(rules.score(box, dice), expected[idOf(rules, box)])
            << id << ' ' << idOf(rules, box) << ' ' << dice.toString();
      }
    }
  }
}

TEST(BoxNames, AreReadInAnyCaseAccentsAndSpacing) {
  const Rules& rules = yamsRules();
  EXPECT_EQ(findBox(rules, " Nombre de 1"), test::kOnes);
  EXPECT_EQ(findBox(rules, "CARRÉ"), test::kFourOfAKind);
  EXPECT_EQ(findBox(rules, "Carre\xCC\x81"), test::kFourOfAKind);
  EXPECT_EQ(findBox(rules, "Yam’s"), test::kFiveOfAKind);
  EXPECT_EQ(findBox(rules, "small_straight"), test::kSmallStraight);
  EXPECT_EQ(findBox(rules, "13"), test::kChance);
  EXPECT_EQ(findBox(*firstPreset("yatzy"), "double_paire"), test::kTwoPairs);
}

TEST(BoxNames, OutsideTheCardAreUnknown) {
  for (const char* name : {"", " ", "0", "14", "-1", "paire", "suite"}) {
    EXPECT_EQ(findBox(yamsRules(), name), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace yams

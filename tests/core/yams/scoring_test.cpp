#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "core/yams/score_card.hpp"

namespace yams {
namespace {

int score(std::string_view rules, std::string_view box, std::string_view dice) {
  return findRules(rules)->score(*boxWithId(box), *Dice::parse(dice));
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
  ScoreCard card(*findRules(rules));
  card.fill(Box::Ones, {upper - 60});
  for (Face face = 2; face <= 6; ++face) card.fill(upperBox(face), {3 * face});
  return card;
}

TEST(Bonus, IsNotEarnedAt62) {
  const ScoreCard card = cardWithUpper("yams", 62);
  EXPECT_EQ(card.total(), 62);
  EXPECT_EQ(card.missingForBonus(), 1);
  EXPECT_FALSE(card.canReachBonus());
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
    const RuleSet& rules = *findRules(id);
    ASSERT_EQ(rules.boxes().size(), id == "yatzy" ? 15 : 13);
    for (int roll = 0; roll < 7776; ++roll) {
      Dice dice;
      for (int rest = roll; !dice.isWholeRoll(); rest /= 6) dice.add(1 + rest % 6);
      auto expected = naiveScores(id, dice.toString());
      for (const Box box : rules.boxes()) {
        ASSERT_EQ(rules.score(box, dice), expected[std::string(idOf(box))])
            << id << ' ' << idOf(box) << ' ' << dice.toString();
      }
    }
  }
}

TEST(BoxNames, AreReadInAnyCaseAccentsAndSpacing) {
  const RuleSet& rules = defaultRules();
  EXPECT_EQ(rules.findBox(" Nombre de 1"), Box::Ones);
  EXPECT_EQ(rules.findBox("CARRÉ"), Box::FourOfAKind);
  EXPECT_EQ(rules.findBox("Carre\xCC\x81"), Box::FourOfAKind);
  EXPECT_EQ(rules.findBox("Yam’s"), Box::FiveOfAKind);
  EXPECT_EQ(rules.findBox("small_straight"), Box::SmallStraight);
  EXPECT_EQ(rules.findBox("13"), Box::Chance);
  EXPECT_EQ(findRules("yatzy")->findBox("double_paire"), Box::TwoPairs);
}

TEST(BoxNames, OutsideTheCardAreUnknown) {
  for (const char* name : {"", " ", "0", "14", "-1", "paire", "suite"}) {
    EXPECT_EQ(defaultRules().findBox(name), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace yams

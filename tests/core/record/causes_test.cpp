#include <gmock/gmock.h>

#include "tests/support/records.hpp"

namespace yams::test {
namespace {

using Codes = std::vector<std::string>;

struct WrittenTurn {
  std::string dice;
  std::string box;
  int score;
};

using WrittenCard = std::vector<WrittenTurn>;

Json recordOfCards(const std::vector<WrittenCard>& cards) {
  Json written = {{"parameters", {{"code", "test"}}}};
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    written["players"].push_back({{"id", seat + 1}, {"pseudo", std::to_string(seat)}});
    for (std::size_t round = 0; round < cards[seat].size(); ++round) {
      const WrittenTurn& turn = cards[seat][round];
      Json dice;
      for (const char face : turn.dice) dice.push_back(face - '0');
      written["rounds"][round]["id"] = round + 1;
      written["rounds"][round]["results"].push_back({{"id_player", seat + 1},
                                                     {"dice", dice},
                                                     {"challenge", turn.box},
                                                     {"score", turn.score}});
    }
  }
  return written;
}

// The last turn is wrong under every preset, which keeps the other ones out of it.
Codes causesOfTurns(std::vector<WrittenCard> cards) {
  for (WrittenCard& card : cards) card.push_back({"12346", "chance", 17});
  return causesOf(check(recordOfCards(cards)));
}

TEST(Causes, NameTheRuleThatTheWriterFollowed) {
  const std::pair<WrittenTurn, std::string> cases[] = {
      {{"12456", "petite", 30}, "false-straight"},  {{"13456", "grande", 40}, "false-straight"},
      {{"12234", "petite", 0}, "missed-straight"},  {{"11123", "full", 25}, "false-full"},
      {{"12355", "brelan", 15}, "false-alike"},     {{"44442", "brelan", 0}, "exact-count"},
      {{"44442", "brelan", 16}, "every-alike-die"}, {{"33355", "full", 19}, "sum-for-fixed-pay"},
      {{"23456", "grande", 30}, "other-pay"},       {{"12345", "", 30}, "unnamed-boxes"},
  };
  for (const auto& [turn, cause] : cases)
    EXPECT_EQ(causesOfTurns({{turn}}), Codes{cause}) << turn.dice;
  EXPECT_EQ(
      causesOfTurns({{{"22346", "nombre2", 2}, {"33346", "nombre3", 3}, {"12346", "nombre6", 1}}}),
      Codes{"count-for-sum"});
}

TEST(Causes, AreAllNamed) {
  EXPECT_EQ(
      causesOfTurns({{{"44442", "brelan", 18}, {"11123", "full", 25}, {"23456", "grande", 30}}}),
      (Codes{"all-five-dice", "false-full", "other-pay"}));
}

TEST(Causes, NeedEvidence) {
  const std::vector<std::vector<WrittenCard>> slips{
      {{{"33355", "full", 26}}},
      {{{"23456", "grande", 0}}},
      {{{"44412", "brelan", 0}}},
      {{{"44412", "brelan", 20}}},
      {{{"22346", "nombre2", 2}}},
      {{{"44442", "brelan", 0}}, {{"55552", "brelan", 15}}},
      {{{"23456", "grande", 30}}, {{"12345", "grande", 40}}},
  };
  for (const auto& cards : slips) EXPECT_EQ(causesOfTurns(cards), Codes{}) << cards[0][0].dice;
}

// A finished game in which each player has 60 points in the upper boxes and `aces`, and 16 more.
struct WrittenResult {
  int aces;
  int bonus;
  int inTotal;  // How much the total holds beyond the scores.
};

record::Report reportOnResults(const std::vector<WrittenResult>& results) {
  std::vector<WrittenCard> cards;
  for (const WrittenResult& result : results) {
    WrittenCard& card = cards.emplace_back();
    card.push_back({std::string(result.aces, '1') + std::string(5 - result.aces, '2'), "nombre1",
                    result.aces});
    for (int face = 2; face <= 6; ++face) {
      card.push_back(
          {std::string(3, '0' + face) + "11", "nombre" + std::to_string(face), 3 * face});
    }
    for (const char* box : {"carre", "full", "petite", "grande", "yams"})
      card.push_back({"11225", box, 0});
    card.insert(card.end(), {{"11122", "brelan", 3}, {"11236", "chance", 13}});
  }
  Json written = recordOfCards(cards);
  for (const WrittenResult& result : results) {
    const std::size_t id = written["final_result"].size() + 1;
    written["final_result"].push_back(
        {{"id_player", id}, {"bonus", result.bonus}, {"score", 76 + result.aces + result.inTotal}});
  }
  return check(written);
}

TEST(Causes, TellTheWaysOfGettingTheBonusWrongApart) {
  using Kind = record::Cause::Kind;
  const std::pair<std::vector<WrittenResult>, std::vector<Kind>> cases[] = {
      {{{3, 35, 35}, {2, 0, 0}}, {}},
      {{{4, 35, 0}}, {Kind::BonusLeftOut}},
      {{{4, 0, 0}, {2, 0, 0}}, {Kind::BonusNeverGiven}},
      {{{2, 35, 35}, {1, 0, 0}}, {Kind::BonusTooSoon}},
      {{{1, 35, 35}, {2, 0, 0}}, {}},
      {{{3, 0, 0}, {4, 35, 35}}, {Kind::BonusTooLate}},
      {{{4, 30, 30}}, {Kind::OtherBonus}},
      {{{4, 35, 70}}, {Kind::BonusTwice}},
  };
  for (const auto& [results, expected] : cases) {
    std::vector<Kind> found;
    const record::Report report = reportOnResults(results);
    for (const record::Cause& cause : report.causes) found.push_back(cause.kind);
    EXPECT_EQ(found, expected) << results[0].aces << ' ' << results[0].bonus;
  }
}

}  // namespace
}  // namespace yams::test

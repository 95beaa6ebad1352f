// Frozen: what a caller of release 1.0 may write with core/yams and core/base.
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/base/result.hpp"
#include "core/yams/box.hpp"
#include "core/yams/dice.hpp"
#include "core/yams/game.hpp"
#include "core/yams/hand.hpp"
#include "core/yams/match.hpp"
#include "core/yams/patterns.hpp"
#include "core/yams/player.hpp"
#include "core/yams/refusal.hpp"
#include "core/yams/rule_set.hpp"
#include "core/yams/score_card.hpp"
#include "core/yams/seeded_dice.hpp"

namespace released_rules {
using namespace yams;

static_assert(kFaceCount == 6 && kDiceCount == 5 && kMaxRolls == 3 && kMaxPlayers == 16);
static_assert(isFace(6) && !isFace(7));
static_assert(kBoxCount >= 15 && indexOf(Box::TwoPairs) == 14);
static_assert(isUpper(Box::Sixes) && upperBox(3) == Box::Threes && faceOf(Box::Twos) == Face{2});
static_assert(mix(0) == 0xe220a8397b1dcdaf && derive(Seed{1}, 2) == mix(mix(1) ^ 2));
static_assert(uniformBelow(6, 20) == 2);

static_assert(pattern::face<5>({5, 5, 1, 2, 3}) == 10 && pattern::alike<3>({4, 4, 4, 4, 1}) == 12);
static_assert(pattern::twoPairs({1, 1, 6, 6, 2}) == 14 && pattern::anything({1, 2}) == 3);
static_assert(pattern::fullHouse({2, 2, 3, 3, 3}) == 13);
static_assert(pattern::run<4>({1, 2, 3, 4, 6}) == 10);
static_assert(pattern::run<5, 2, 2>({1, 2, 3, 4, 5}) == 0);

constexpr BoxSet kSome{Box::Ones, Box::Chance};
static_assert(kSome.size() == 2 && kSome.contains(Box::Chance) && BoxSet().empty());
static_assert(kSome.upper() == kSome.without(Box::Chance) && *kSome.begin() == Box::Ones);
static_assert(kSome.lower().with(Box::Ones) == BoxSet::fromBits(BoxSet::Bits{0x1001}));
static_assert(kSome.bits() == 0x1001 && kSome.end() == BoxSet::Iterator{0});

constexpr pattern::Pattern kTwoAlike = pattern::alike<2>;
constexpr std::array kOwnCard{
    BoxRule{Box::Ones, pattern::face<1>, Pay{}},
    BoxRule{Box::Twos, pattern::face<2>, {Pay::Kind::PatternDice}},
    BoxRule{Box::Threes, pattern::face<3>, {}},
    BoxRule{Box::Fours, pattern::face<4>, {}},
    BoxRule{Box::Fives, pattern::face<5>, {}},
    BoxRule{Box::Sixes, pattern::face<6>, {}},
    BoxRule{Box::Pair, kTwoAlike, {Pay::Kind::AllDice, 0}},
    BoxRule{.box = Box::FiveOfAKind,
            .needs = pattern::alike<5>,
            .pay = {.kind = Pay::Kind::Fixed, .fixedPoints = 70}},
};
constexpr RuleSet kOwnRules{"own", "Own", kOwnCard, BonusRule{60, 20}, JokerRule{10}};

TEST(Released, Result) {
  Result<std::string, int> value = std::string("yes");
  const Result<std::string, int> error = 3;
  ASSERT_TRUE(value);
  ASSERT_FALSE(error);
  EXPECT_EQ(value->size(), 3U);
  EXPECT_EQ(*std::move(value), "yes");
  EXPECT_EQ(error.error(), 3);
}

TEST(Released, Dice) {
  Dice dice{5, 3, 3};
  dice.add(1);
  EXPECT_EQ(Dice::parse("1, 3 35"), dice);
  EXPECT_EQ(dice.sorted().toString(" "), "1 3 3 5");
  EXPECT_EQ(dice.toString(), "5331");
  EXPECT_EQ((std::array{dice.size(), dice[0], dice.count(3), dice.sum()}),
            (std::array{4, 5, 2, 12}));
  EXPECT_EQ(std::vector<int>(dice.begin(), dice.end()), (std::vector{5, 3, 3, 1}));
  EXPECT_TRUE(dice.contains({3, 3}) && !dice.isWholeRoll() && Dice().empty());
  EXPECT_EQ(seededRoll(1, RollId{0, 0, 0}), (Dice{2, 2, 3, 4, 5}));
  EXPECT_EQ(seededRoll(1, {.seat = 1, .round = 0, .roll = 1}, {5, 5, 5}), (Dice{3, 4, 5, 5, 5}));
}

TEST(Released, Ids) {
  std::string ids;
  for (const Box box :
       BoxSet{Box::Ones, Box::Twos, Box::Threes, Box::Fours, Box::Fives, Box::Sixes,
              Box::ThreeOfAKind, Box::FourOfAKind, Box::FullHouse, Box::SmallStraight,
              Box::LargeStraight, Box::FiveOfAKind, Box::Chance, Box::Pair, Box::TwoPairs}) {
    ids += std::string(idOf(box)) + ' ';
    EXPECT_EQ(boxWithId(idOf(box)), box);
  }
  EXPECT_EQ(ids,
            "nombre1 nombre2 nombre3 nombre4 nombre5 nombre6 brelan carre full petite grande yams "
            "chance paire double_paire ");
  EXPECT_EQ(boxNamed("Carré"), Box::FourOfAKind);
  EXPECT_EQ(kBotLevels[0], BotLevel::Novice);
  EXPECT_EQ(idOf(BotLevel::Casual), "casual");
  EXPECT_EQ(idOf(BotLevel::Expert), "expert");
  EXPECT_EQ(botLevelWithId("champion"), BotLevel::Champion);
}

TEST(Released, RuleSets) {
  const std::span<const RuleSet> all = ruleSets();
  EXPECT_EQ(&all.front(), &defaultRules());
  EXPECT_EQ(findRules("yams"), &defaultRules());
  EXPECT_EQ(findRules("none"), nullptr);
  const RuleSet& rules = *findRules("yahtzee");
  EXPECT_TRUE(rules.id() == "yahtzee" && rules.name() == "Yahtzee");
  EXPECT_TRUE(rules.lines().size() == 13 && rules.boxes().size() == rules.roundCount());
  EXPECT_EQ(rules.ruleOf(Box::FullHouse).pay.fixedPoints, 25);
  EXPECT_TRUE(rules.bonus().threshold == 63 && rules.bonus().points == rules.bonusFor(63));
  EXPECT_EQ(rules.joker()->extra, 100);
  EXPECT_EQ(rules.findBox("2"), Box::Twos);

  const Dice fours{4, 4, 4, 4, 4};
  const CardState card = rules.after(rules.emptyCard(), Box::FiveOfAKind, 50);
  EXPECT_EQ(card, (CardState{rules.boxes().without(Box::FiveOfAKind), 0, true}));
  EXPECT_EQ(card, (CardState{.open = card.open, .upper = 0, .extraArmed = true}));
  EXPECT_TRUE(rules.isJoker(card, fours));
  EXPECT_EQ(rules.allowedBoxes(card, fours), BoxSet{Box::Fours});
  EXPECT_EQ(rules.score(Box::FullHouse, fours), 0);
  EXPECT_EQ(rules.worth(card, fours, Box::Fours), (Points{20, 100}));
  EXPECT_EQ(rules.offer(card, fours, Box::Chance), std::nullopt);
}

TEST(Released, OwnRuleSet) {
  static_assert(BonusRule::kMaxThreshold >= 64);
  const RuleSet plain("plain", "Plain", kOwnCard, {.threshold = 63, .points = 35});
  EXPECT_FALSE(plain.joker());
  Game game(kOwnRules, 1);
  EXPECT_EQ(&game.rules(), &kOwnRules);
  EXPECT_EQ(game.play(Hand::entered({2, 2, 3, 4, 6}), Box::Pair), std::nullopt);
  EXPECT_EQ(game.play(Hand::entered({2, 2, 2, 2, 2}), Box::FiveOfAKind), std::nullopt);
  EXPECT_EQ(game.play(Hand::entered({2, 2, 2, 2, 2}), Box::Twos), std::nullopt);
  EXPECT_EQ(game.card(0).total(), 17 + 70 + 10 + 10);
}

TEST(Released, Cards) {
  std::vector<ScoreCard> cards(2, ScoreCard(defaultRules()));
  ScoreCard& card = cards[1];
  card.fill(Box::Sixes, {.score = 24, .extra = 0});
  EXPECT_EQ(&card.rules(), &defaultRules());
  EXPECT_EQ(card.scoreIn(Box::Sixes), 24);
  EXPECT_EQ((std::array{card.state().upper, card.upper(), card.bonus(), card.extra(), card.total(),
                        card.missingForBonus()}),
            (std::array{24, 24, 0, 0, 24, 39}));
  EXPECT_TRUE(card.canReachBonus());
  const Standing expected{1, 1, 24};
  const Standing first = ranking(cards).front();
  EXPECT_TRUE(first.seat == expected.seat && first.rank == expected.rank);
  EXPECT_EQ(first.total, expected.total);
  EXPECT_EQ(winners(cards), std::vector<Seat>{1});
}

TEST(Released, Hand) {
  Hand hand;
  EXPECT_TRUE(hand.empty());
  EXPECT_EQ(hand.reroll({}, {1, 2, 3, 4, 6}), Refusal::NotRolledYet);
  EXPECT_EQ(hand.roll({1, 2}), Refusal::NotFiveDice);
  EXPECT_EQ(hand.roll({1, 2, 3, 4, 6}), std::nullopt);
  EXPECT_EQ(hand.roll({1, 2, 3, 4, 6}), Refusal::AlreadyRolled);
  EXPECT_EQ(hand.reroll({5}, {1, 2, 3, 4, 5}), Refusal::KeptDiceAbsent);
  EXPECT_EQ(hand.reroll({6}, {1, 2, 3, 4, 5}), Refusal::KeptDiceChanged);
  EXPECT_EQ(hand.reroll({1, 2}, {1, 2, 3, 4, 5}), std::nullopt);
  EXPECT_EQ(hand.rolls()[0], (Roll{{1, 2, 3, 4, 6}, {1, 2}}));
  EXPECT_EQ(hand.rolls()[1], (Roll{.dice = hand.dice(), .keep = {}}));
  EXPECT_EQ(hand.rerollsLeft(), 1);
  EXPECT_EQ(Hand::entered(hand.dice()).reroll({}, hand.dice()), Refusal::NoRollsLeft);
}

TEST(Released, Game) {
  Game game(defaultRules(), 2);
  EXPECT_EQ(game.undo(), Refusal::NothingToUndo);
  EXPECT_EQ(game.roll({3, 3, 5, 5, 1}), std::nullopt);
  EXPECT_EQ(game.reroll({3, 3, 5, 5}, {3, 3, 5, 5, 5}), std::nullopt);
  const Hand hand = game.hand();
  EXPECT_EQ(game.offer(Box::FullHouse), (Points{25}));
  EXPECT_EQ(game.score(Box::Pair), Refusal::BoxNotOnCard);
  EXPECT_EQ(game.score(Box::FullHouse), std::nullopt);
  const std::span<const Turn> turns = game.turns();
  EXPECT_EQ(turns[0], (Turn{hand, Box::FullHouse, {25, 0}}));
  EXPECT_EQ(turns[0], (Turn{.hand = hand, .box = Box::FullHouse, .points = {25, 0}}));
  EXPECT_EQ((std::array{game.playerCount(), game.turnCount(), game.seat(), game.round(),
                        game.seatOf(3), game.roundOf(3), game.cards()[0].total()}),
            (std::array{2, 1, 1, 0, 1, 1, 25}));
  EXPECT_EQ(refusalOf(game.card(0), hand.dice(), Box::FullHouse), Refusal::BoxFilled);
  EXPECT_EQ(game.take(hand), std::nullopt);
  EXPECT_EQ(game.undo(), std::nullopt);
  EXPECT_TRUE(game.hand() == hand && !game.finished());
}

TEST(Released, SeededMatch) {
  const yams::Setup setup{
      findRules("yams"), {{"Léa"}, {"Bot", BotLevel::Novice}}, 1, "code", "2026-01-02"};
  Match match(setup);
  EXPECT_TRUE(match.setup() == setup && !match.hasRealDice());
  EXPECT_EQ(match.player(1), (Player{.name = "Bot", .bot = BotLevel::Novice}));
  EXPECT_EQ(match.game().hand().dice(), (Dice{2, 2, 3, 4, 5}));
  EXPECT_EQ(match.keep({2, 2, 3, 4, 5}), Refusal::KeptAllDice);
  EXPECT_EQ(match.enter({1, 1, 1, 1, 1}), Refusal::DiceAreSeeded);
  EXPECT_EQ(match.score(Box::SmallStraight), std::nullopt);
  EXPECT_EQ(match.keep({5, 5, 5}), std::nullopt);
  EXPECT_EQ(Match(setup, match.game()).game().hand().dice(), (Dice{3, 4, 5, 5, 5}));
  EXPECT_EQ(match.undo(), std::nullopt);
  EXPECT_EQ(match.game().turnCount(), 0);
}

TEST(Released, RealDiceMatch) {
  Match match({.rules = &kOwnRules,
               .players = {{"Léa"}},
               .seed = std::nullopt,
               .code = "code",
               .date = "2026-01-02"});
  EXPECT_EQ(match.keep({}), Refusal::DiceAreReal);
  for (const BoxRule& line : kOwnRules.lines()) {
    EXPECT_EQ(match.enter({1, 2, 3, 4, 6}), std::nullopt);
    EXPECT_EQ(match.score(line.box), std::nullopt);
  }
  EXPECT_EQ(match.enter({1, 2, 3, 4, 6}), Refusal::GameOver);
  EXPECT_EQ(match.correct(8, {1, 1, 1, 4, 6}, Box::Ones), Refusal::NoSuchTurn);
  EXPECT_EQ(match.correct(0, {1, 1, 1, 4, 6}, Box::Ones), std::nullopt);
  EXPECT_EQ(match.game().card(0).total(), 18);
  EXPECT_EQ(yams::Setup().rules, &defaultRules());
}

}  // namespace released_rules

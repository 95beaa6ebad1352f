// One gesture is one action. Events carry their own waits, so no test here depends on a clock.
#include <chrono>
#include <optional>
#include <string_view>

#include <gtest/gtest.h>

#include "native_cli/console/full/controller.hpp"
#include "native_cli/console/full/setup_form.hpp"
#include "native_cli/console/full/targets.hpp"
#include "native_cli/console/screen/repeats.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/memory_store.hpp"

namespace yams::cli {
namespace {

using namespace std::chrono_literals;

constexpr Event kEnter{Key::Enter};

// A person at the full-screen game.
class Keyboard {
 public:
  explicit Keyboard(const Setup& setup)
      : store_(Match(setup)),
        session_(text::Language::English, Match(setup), store_, engine_),
        controller_(session_) {}

  const Game& game() const { return session_.game(); }
  const PlayState& state() const { return controller_.state(); }

  void press(Event event, std::chrono::milliseconds after = 2s) {
    event.waited = after;
    controller_.handle(repeats_.count(event), layoutOf({}, session_, state()));
  }

  void type(std::string_view keys) {
    for (const char key : keys) press(typed(key), 150ms);
  }

  // As keyboards repeat: after a delay, then quickly.
  void hold(const Event& event, int repeats = 60) {
    press(event);
    for (int i = 0; i < repeats; ++i) press(event, i == 0 ? 660ms : 35ms);
  }

  void doubleClick(Event first, Event second) {
    first.pointer = {50, 10};
    second.pointer = {51, 10};
    press(first);
    press(second, 200ms);
  }

 private:
  solver::Engine engine_;
  test::MemoryStore store_;
  Session session_;
  Controller controller_;
  RepeatCounter repeats_;
};

// Their first roll is 2 2 3 4 5.
Setup twoPeople() { return {.players = {{"Léa"}, {"Basile"}}, .seed = 1}; }
Setup withRealDice() { return {.players = {{"Léa"}, {"Basile"}}}; }

TEST(HeldKey, EnterFillsOneBox) {
  Keyboard keyboard(twoPeople());
  keyboard.hold(kEnter);
  EXPECT_EQ(keyboard.game().turnCount(), 1);
  keyboard.press(kEnter);
  EXPECT_EQ(keyboard.game().turnCount(), 2);
}

TEST(HeldKey, DoesNotAnswerTheQuestionThatItRaised) {
  Keyboard keyboard(twoPeople());
  keyboard.press({Key::Down});
  keyboard.hold(kEnter);
  EXPECT_EQ(keyboard.state().overlay, Overlay::ConfirmZero);
  EXPECT_EQ(keyboard.game().turnCount(), 0);
}

TEST(HeldKey, SpaceRollsOnce) {
  Keyboard keyboard(twoPeople());
  keyboard.hold(typed(' '));
  EXPECT_EQ(keyboard.game().hand().rerollsLeft(), 1);
}

TEST(HeldKey, UndoAndRedoTakeOneTurn) {
  Keyboard keyboard(twoPeople());
  for (int turn = 0; turn < 2; ++turn) keyboard.press(kEnter);
  keyboard.hold(typed('u'));
  EXPECT_EQ(keyboard.game().turnCount(), 1);
  keyboard.press(typed('u'));
  keyboard.hold(typed('d'));
  EXPECT_EQ(keyboard.game().turnCount(), 1);
}

TEST(HeldKey, KeepsADieHoweverLongItIsHeld) {
  for (const int repeats : {2, 3, 10, 11}) {
    Keyboard keyboard(twoPeople());
    keyboard.hold(typed('1'), repeats);
    EXPECT_TRUE(keyboard.state().kept[0]) << repeats;
  }
  Keyboard keyboard(twoPeople());
  keyboard.type("11");
  EXPECT_FALSE(keyboard.state().kept[0]);
}

TEST(HeldKey, DoesNotReplaceFiveRealDice) {
  Keyboard keyboard(withRealDice());
  keyboard.type("3334");
  keyboard.hold(typed('5'));
  keyboard.press(kEnter);
  ASSERT_EQ(keyboard.game().turnCount(), 1);
  EXPECT_EQ(keyboard.game().turns()[0].hand.dice(), (Dice{3, 3, 3, 4, 5}));
}

TEST(HeldKey, NeitherWritesAScoreNorPicksFromTheMenuThatItOpened) {
  Keyboard keyboard(withRealDice());
  keyboard.press(clickOnCell(test::kChance));
  keyboard.type("22");
  keyboard.hold(kEnter);
  ASSERT_EQ(keyboard.game().turnCount(), 1);
  EXPECT_EQ(keyboard.game().card(0).total(), 22);
  EXPECT_FALSE(keyboard.state().menu);

  keyboard.press(typed('m'));
  for (int item = 0; item < 2; ++item) keyboard.press({Key::Down});
  keyboard.hold(kEnter);
  EXPECT_EQ(keyboard.state().menu->title, "A player leaves");
  EXPECT_FALSE(keyboard.game().card(0).hasLeft());
}

TEST(HeldKey, DoesNotRunThroughTheSetupForm) {
  SetupForm form(text::Language::English, {.players = {}, .seed = 1}, 1);
  RepeatCounter repeats;
  Event enter = kEnter;
  for (const auto wait : {2000ms, 500ms, 35ms, 35ms, 35ms}) {
    enter.waited = wait;
    form.handle(repeats.count(enter));
  }
  EXPECT_FALSE(form.complete());
  form.handle(repeats.count(kEnter));
  EXPECT_TRUE(form.complete());
}

TEST(DoubleClick, FillsOneBox) {
  Keyboard keyboard(twoPeople());
  keyboard.doubleClick(clickOnCell(test::kChance), clickOnCell(test::kChance));
  EXPECT_EQ(keyboard.game().turnCount(), 1);
}

TEST(DoubleClick, DoesNotLandOnWhatHasJustAppeared) {
  Keyboard keyboard(twoPeople());
  keyboard.doubleClick(clickOnCell(test::kOnes), typed('y'));
  EXPECT_EQ(keyboard.state().overlay, Overlay::ConfirmZero);
  keyboard.doubleClick(typed('n'), typed('3'));
  EXPECT_EQ(keyboard.state().overlay, Overlay::None);
  EXPECT_TRUE(keyboard.state().kept.none());
}

TEST(DoubleClick, OnTheKeypadEntersTwoDice) {
  Keyboard keyboard(withRealDice());
  keyboard.doubleClick(typed('3'), typed('3'));
  EXPECT_EQ(keyboard.state().dice, (Dice{3, 3}));
}

TEST(TypeAhead, HurriesABotAndDoesNotPlayTheTurnAfterIt) {
  Keyboard keyboard({.players = {{"Rob", BotLevel::Novice}, {"Léa"}}, .seed = 1});
  for (const Event& event : {typed('x'), typed('1'), typed(' '), kEnter})
    keyboard.press(event, 0ms);
  EXPECT_EQ(keyboard.game().turnCount(), 1);
  EXPECT_EQ(keyboard.game().hand().rerollsLeft(), 2);
  EXPECT_TRUE(keyboard.state().kept.none());
  keyboard.press(typed(' '));
  EXPECT_EQ(keyboard.game().hand().rerollsLeft(), 1);
}

}  // namespace
}  // namespace yams::cli

// The full-screen game without a terminal, which lets it be tried at every size.
#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/rules/first_presets.hpp"
#include "core/rules/presets.hpp"
#include "core/text/game_text.hpp"
#include "native_cli/console/full/controller.hpp"
#include "native_cli/console/full/play_view.hpp"
#include "native_cli/console/full/setup_form.hpp"
#include "native_cli/console/full/targets.hpp"
#include "native_cli/console/screen/ascii.hpp"
#include "native_cli/solving/threads.hpp"
#include "native_cli/system/columns.hpp"
#include "tests/support/memory_store.hpp"
#include "tests/support/random_play.hpp"

namespace yams::cli {
namespace {

using test::Random;
using testing::Contains;
using testing::EndsWith;
using text::Language;

Event randomEvent(Random& random, const Canvas& shown) {
  constexpr std::u32string_view kTyped = U"1234567&é  hude?ynxmm<>山";
  switch (random.below(4)) {
    case 0: return typed(kTyped[random.below(static_cast<int>(kTyped.size()))]);
    case 1: return shown.clickAt(random.below(shown.width()), random.below(shown.height()));
    case 2: return {Key::Enter};
    default: return {static_cast<Key>(1 + random.below(static_cast<int>(Key::Click)))};
  }
}

Display randomDisplay(Random& random) {
  return {1 + random.below(160), 1 + random.below(50), random.below(2) == 0, random.below(2) == 0};
}

Setup setupFor(const Rules& rules, int players, std::optional<Seed> seed) {
  return {rules, std::vector<Player>(players, {"Marie-Christine 山田"}), seed};
}

std::vector<std::string> textsOn(const Canvas& canvas) {
  std::vector<std::string> texts;
  for (const Canvas::Stroke& stroke : canvas.strokes()) texts.push_back(stroke.text);
  return texts;
}

void expectWithinEdges(const Canvas& canvas) {
  for (const Canvas::Stroke& stroke : canvas.strokes()) {
    ASSERT_LE(stroke.x + widthOf(stroke.text), canvas.width()) << stroke.text;
    ASSERT_EQ(widthOf(toAscii(stroke.text)), widthOf(stroke.text)) << stroke.text;
  }
}

struct Rig {
  Rig(Language language, const Match& match, solver::Engine& engine)
      : store(match), session(language, match, store, engine), controller(session) {}

  Layout draw(Canvas& canvas) const {
    Layout layout = layoutOf(canvas.display(), session, controller.state());
    drawPlay(canvas, {session, controller.state(), layout});
    return layout;
  }

  test::MemoryStore store;
  Session session;
  Controller controller;
};

void expectWholeCard(const Rig& rig, Display display) {
  Canvas canvas(display);
  const Layout layout = rig.draw(canvas);
  ASSERT_TRUE(layout.fits);
  EXPECT_LT(layout.panel.right(), layout.cards.x);
  EXPECT_LE(layout.cards.right(), display.width);
  EXPECT_LE(layout.cards.bottom(), layout.messageLine);
  EXPECT_LT(layout.messageLine, display.height - 1);
  const Rules& rules = rig.session.game().rules();
  const std::vector<std::string> texts = textsOn(canvas);
  for (const Box box : rules.boxes()) {
    EXPECT_THAT(texts, Contains(EndsWith(text::labelOf(rig.session.language(), rules, box))));
  }
}

TEST(FullScreen, EveryBoxShowsFromTheSmallestSizeUp) {
  for (const Rules& rules : firstPresets()) {
    solver::Engine engine(runnerOn());
    for (const int players : {1, 2, 5, kMaxPlayers}) {
      for (const Language language : {Language::English, Language::French}) {
        const Rig rig(language, Match(setupFor(rules, players, 1)), engine);
        for (int step = 0; step < 30; ++step) {
          expectWholeCard(rig, {kMinimumWidth + 3 * step, 22 + step % 7});
        }
      }
    }
  }
}

// Every limit at once, with labels that are long and wide.
Rules largestRules() {
  Definition definition{.name = std::string(100, 'W'),
                        .spread = Spread::Difference,
                        .bonus = Bonus{kMaxBonusAt, kMaxPoints, true},
                        .columns = {}};
  definition.boxes = {{.id = "plus"}, {.id = "moins"}};
  while (definition.boxes.size() < std::size_t{kMaxLowerBoxes}) {
    definition.boxes.push_back({.id = fmt::format("box{}", definition.boxes.size()),
                                .points = kMaxPoints,
                                .label = "日曜日の家族のとても長い役の名前です"});
  }
  for (const ColumnKind kind : kColumnKinds) definition.columns.push_back({kind, kMaxTimes});
  return Rules(definition);
}

// The targets of the clicks on the cards.
std::set<int> targetsOn(const Rig& rig, Display display) {
  Canvas canvas(display);
  const Layout layout = rig.draw(canvas);
  EXPECT_LE(layout.cards.right(), display.width);
  EXPECT_LE(layout.cards.bottom(), layout.messageLine);
  std::set<int> targets;
  for (int y = layout.cards.y; y < layout.cards.bottom(); ++y) {
    for (int x = layout.cards.x; x < layout.cards.right(); ++x) {
      targets.insert(canvas.clickAt(x, y).target);
    }
  }
  return targets;
}

TEST(FullScreen, EveryCellOfEachPresetIsInViewAt80By24) {
  solver::Engine engine;
  for (const Rules& rules : presets()) {
    for (const int players : {1, 2, kMaxPlayers}) {
      const Rig rig(Language::French, Match(setupFor(rules, players, 1)), engine);
      expectWholeCard(rig, {});
      const std::set<int> targets = targetsOn(rig, {});
      for (const Cell cell : rules.cells()) EXPECT_TRUE(targets.contains(clickOnCell(cell).target));
    }
  }
}

TEST(FullScreen, EveryTotalIsInViewAt80By24) {
  solver::Engine engine;
  for (const Rules& rules : presets()) {
    yams::Setup setup{rules, {}};
    while (setup.players.size() < std::size_t{kMaxPlayers}) {
      setup.players.push_back({fmt::format("Marie-Christine {}", setup.players.size())});
      Rig rig(Language::French, Match(setup), engine);
      Canvas canvas({});
      const Layout layout = rig.draw(canvas);
      const auto& strokes = canvas.strokes();
      const bool onCards = layout.seatsInView == std::ssize(setup.players);
      const auto totals =
          std::count_if(strokes.begin(), strokes.end(), [&](const Canvas::Stroke& stroke) {
            return stroke.text == "0" && stroke.y < layout.messageLine &&
                   (onCards ? stroke.y == layout.cards.bottom() - 1
                            : stroke.x < layout.panel.right());
          });
      EXPECT_EQ(totals, std::ssize(setup.players)) << rules.id();
      EXPECT_EQ(std::set(layout.names.begin(), layout.names.end()).size(), setup.players.size());
    }
  }
}

TEST(FullScreen, TheLargestCardScrollsToEveryCell) {
  solver::Engine engine;
  const Rules rules = largestRules();
  for (const std::optional<Seed> seed : {std::optional<Seed>(7), std::optional<Seed>()}) {
    Rig rig(Language::French, Match(setupFor(rules, 2, seed)), engine);
    std::set<int> seen = targetsOn(rig, {});
    for (int step = 0; step < kMaxBoxes; ++step) {
      rig.controller.handle({Key::Down}, layoutOf({}, rig.session, rig.controller.state()));
      seen.merge(targetsOn(rig, {}));
    }
    for (const Cell cell : rules.cells()) EXPECT_TRUE(seen.contains(clickOnCell(cell).target));
  }
}

TEST(FullScreen, AnyKeysAtAnySizeLeaveAValidSave) {
  Random random(1);
  int turns = 0;
  std::vector<Rules> ruleSets(firstPresets().begin(), firstPresets().end());
  ruleSets.insert(ruleSets.end(), {*preset("famille-5"), largestRules()});
  for (const Rules& rules : ruleSets) {
    solver::Engine engine(runnerOn());
    for (const std::optional<Seed> seed : {std::optional<Seed>(7), std::optional<Seed>()}) {
      yams::Setup setup = setupFor(rules, 2 + random.below(4), seed);
      if (seed && !solver::Engine().mustLearn(rules)) setup.players.back().bot = BotLevel::Casual;
      Rig rig(Language::French, Match(setup), engine);
      for (int step = 0; step < 600; ++step) {
        Canvas canvas(randomDisplay(random));
        const Layout layout = rig.draw(canvas);
        expectWithinEdges(canvas);
        const bool waits = rig.controller.timeLimit() && random.below(2) == 0;
        rig.controller.handle(waits ? Event{Key::Timeout} : randomEvent(random, canvas), layout);
      }
      EXPECT_EQ(rig.store.record(), record::write(rig.session.match()));
      EXPECT_EQ(record::check(rig.store.record()).verdict, record::Verdict::Valid);
      turns += rig.session.game().turnCount();
    }
  }
  EXPECT_GT(turns, 50);
}

TEST(FullScreen, ABotShowsWhatItKeepsBeforeItRolls) {
  solver::Engine engine(runnerOn());
  Rig rig(Language::English, Match({.players = {{"Rob", BotLevel::Expert}}, .seed = 1}), engine);
  Canvas canvas({});
  const Layout layout = rig.draw(canvas);
  rig.controller.handle({Key::Timeout}, layout);
  EXPECT_EQ(rig.controller.state().message, "Rob keeps 2 3 4 5.");
  EXPECT_EQ(rig.controller.state().kept.count(), 4U);
  EXPECT_EQ(rig.session.game().hand().rerollsLeft(), 2);
  rig.controller.handle({Key::Timeout}, layout);
  EXPECT_EQ(rig.session.game().hand().rerollsLeft(), 1);
}

TEST(SetupForm, AnyKeysAtAnySizeEndInAPlayableSetup) {
  Random random(2);
  for (int run = 0; run < 100; ++run) {
    SetupForm form(Language::French, {.players = {}, .seed = 1}, 1);
    while (!form.complete()) {
      Canvas canvas(randomDisplay(random));
      drawSetup(canvas, form);
      expectWithinEdges(canvas);
      form.handle(randomEvent(random, canvas));
    }
    EXPECT_EQ(std::ssize(form.setup().players), form.playerCount());
    EXPECT_EQ(play::whyUnplayable(form.setup()), std::nullopt);
  }
}

}  // namespace
}  // namespace yams::cli

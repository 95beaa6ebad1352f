#include "core/solver/learner.hpp"

#include <string>

#include <gtest/gtest.h>

#include "core/rules/presets.hpp"
#include "core/solver/exact_table.hpp"
#include "core/solver/shipped_weights.hpp"
#include "core/solver/weights_file.hpp"
#include "tests/core/solver/plain_game.hpp"
#include "tests/support/random_rules.hpp"

namespace yams::solver {
namespace {

constexpr Course kBriefCourse{.units = 32, .games = 12};

Rules chanceAlone(ColumnKind kind) {
  return Rules({.name = "Small",
                .boxes = {{"chance", {}, 0, PaidDice::All}},
                .bonus = Bonus{30, 20},
                .columns = {{kind}}});
}

TEST(Learner, ComesCloseToTheOptimumOfASmallSheet) {
  const Rules rules = chanceAlone(ColumnKind::Down);
  const double optimum = test::plainOptimum(rules);
  const LearnedWorth worth = learn(rules, {.units = 32, .games = 800});
  EXPECT_NEAR(worth.expected(), optimum, 0.015 * optimum);

  constexpr int kGames = 300;
  double mean = 0;
  for (Seed seed = 0; seed < kGames; ++seed) mean += playAlone(worth, seed).withoutLuck / kGames;
  EXPECT_NEAR(mean, optimum, 0.01 * optimum);
}

// The same test runs in WASM.
TEST(Learner, GivesTheSameWeightsEverywhere) {
  for (const Isa isa : availableIsas()) {
    const std::string bytes = bytesOf(learn(*preset("famille-5"), kBriefCourse, isa));
    Seed signature = 0;
    for (const char byte : bytes) signature = mix(signature ^ static_cast<unsigned char>(byte));
    EXPECT_EQ(signature, 13643746575361005653U) << idOf(isa);
  }
}

TEST(Learner, TakesAnyRules) {
  test::Random random(15);
  for (int i = 0; i < 12; ++i) {
    const Rules rules = test::randomRules(random);
    const LearnedWorth worth = learn(rules, {.units = 32, .games = 3});
    const auto read = worthFrom(rules, bytesOf(worth));
    ASSERT_TRUE(read) << i;
    EXPECT_EQ(playAlone(*read, i).withoutLuck, playAlone(worth, i).withoutLuck) << i;
  }
}

TEST(Weights, AreRefusedWhenDamagedOrForOtherRules) {
  const Rules rules = chanceAlone(ColumnKind::Dry);
  const std::string bytes = bytesOf(learn(rules, kBriefCourse));
  EXPECT_EQ(worthFrom(chanceAlone(ColumnKind::Up), bytes).error(), BadWeights::OtherRules);
  for (std::size_t place = 0; place < bytes.size(); place += 7) {
    std::string changed = bytes;
    changed[place] ^= 1;
    EXPECT_FALSE(worthFrom(rules, changed)) << place;
    EXPECT_FALSE(worthFrom(rules, bytes.substr(0, place))) << place;
  }
}

TEST(Weights, DoNotDependOnNames) {
  Definition renamed = preset("famille-3")->definition();
  renamed.name = "Chez nous";
  renamed.boxes.back().label = "Le grand";
  EXPECT_EQ(shippedWeightsId(Rules(renamed)), "famille-3");
  renamed.boxes.back().points += 1;
  EXPECT_EQ(shippedWeightsId(Rules(renamed)), "");
}

#ifndef __EMSCRIPTEN__
TEST(Weights, ShipForEachPresetThatNeedsThem) {
  for (const Rules& rules : presets()) {
    if (hasExactTable(rules)) continue;
    EXPECT_TRUE(worthFrom(rules, shippedWeights(rules))) << rules.id() << ": run `make weights`";
  }
}
#endif

}  // namespace
}  // namespace yams::solver

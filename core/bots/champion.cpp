#include "core/bots/champion.hpp"

#include <utility>
#include <vector>

#include "core/bots/rivals.hpp"

namespace yams::solver {
namespace {

struct ChampionLimits {
  int work;           // For one move, as forecastWork counts it.
  std::size_t bytes;  // Beyond them, what a turn works out is dropped at its end.
};

// Games on a learned sheet seldom end alike, so little of what one works out serves the next.
constexpr ChampionLimits kWithExactWorth{6000, 96 << 20};
constexpr ChampionLimits kWithLearnedWorth{2000, 16 << 20};

// Points count only where the chances are all but equal, as when the game is won or lost anyway.
constexpr double kPointsForAWin = 20'000;

const ChampionLimits& limitsFor(const Worth& worth) {
  return worth.isExact() ? kWithExactWorth : kWithLearnedWorth;
}

std::vector<const ScoreCard*> rivalCards(const Game& game) {
  std::vector<const ScoreCard*> cards;
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    if (seat != game.seat() && !game.card(seat).hasLeft()) cards.push_back(&game.card(seat));
  }
  return cards;
}

}  // namespace

Champion::Memory::Memory(const Worth& worth, const Memory* known)
    : bestAverage(worth, Aim::BestAverage, known != nullptr ? &known->bestAverage : nullptr),
      eachTarget(worth, Aim::EachTarget, known != nullptr ? &known->eachTarget : nullptr) {}

Champion::Champion(const Worth& worth) : worth_(&worth), memory_(std::make_shared<Memory>(worth)) {}

void Champion::forget() {
  if (bytes() > 0) memory_ = std::make_shared<Memory>(*worth_);
}

std::optional<Goal> Champion::goalIn(const Game& game) const {
  if (worth_->isExact() && !aimWithinBudget(game)) return std::nullopt;
  if (rivalCards(game).empty()) return std::nullopt;
  return [chance = chanceIn(game), points = kPointsForAWin * scaleOf(game.rules())](
             const Ending& ending, double expected) {
    return points * chance(ending, expected) + expected;
  };
}

Goal Champion::chanceIn(const Game& game) const {
  const std::optional<Aim> aim = aimWithinBudget(game);
  return aim ? workedOutChance(game, *aim) : bellCurveChance(game);
}

std::optional<Aim> Champion::aimWithinBudget(const Game& game) const {
  int budget = limitsFor(*worth_).work;
  for (const ScoreCard* card : rivalCards(game)) {
    budget -= forecastWork(game.rules(), sheetOf(*card), Aim::BestAverage);
    if (budget < 0) return std::nullopt;
  }
  const Sheet own = sheetOf(game.card(game.seat()));
  for (const Aim aim : {Aim::EachTarget, Aim::BestAverage}) {
    if (forecastWork(game.rules(), own, aim) <= budget) return aim;
  }
  return std::nullopt;
}

Goal Champion::workedOutChance(const Game& game, Aim aim) const {
  const bool full = bytes() >= limitsFor(*worth_).bytes;
  const auto memory = full ? std::make_shared<const Memory>(*worth_, memory_.get()) : memory_;
  Rivals rivals;
  for (const ScoreCard* card : rivalCards(game)) {
    const Forecast forecast = memory->bestAverage.of(sheetOf(*card));
    rivals.add(card->total() + forecast.certain, forecast.rest);
  }
  const ScoreCard& card = game.card(game.seat());
  return [memory, aim, total = card.total(), sheet = sheetOf(card), rivals = std::move(rivals)](
             const Ending& ending, double) {
    const Forecasts& own = aim == Aim::EachTarget ? memory->eachTarget : memory->bestAverage;
    const Forecast after = own.of(sheet.after(ending));
    return rivals.chanceOf(total + ending.gain + after.certain, after.rest);
  };
}

Goal Champion::bellCurveChance(const Game& game) const {
  const ScoreVariance& variance = variance_.get([&] { return ScoreVariance(*worth_); });
  const ScoreCard& own = game.card(game.seat());
  const double ownVariance = variance.of(sheetOf(own));

  // The lead over a rival at the end, but for the champion's own points to come.
  struct Lead {
    double mean;
    double variance;
  };
  std::vector<Lead> leads;
  for (const ScoreCard* card : rivalCards(game)) {
    const Sheet sheet = sheetOf(*card);
    leads.push_back(
        {own.total() - card->total() - worth_->expected(sheet), ownVariance + variance.of(sheet)});
  }
  return [&variance, leads = std::move(leads)](const Ending& ending, double expected) {
    double chance = 1;
    for (const Lead& lead : leads) {
      chance *= chanceAboveZero(lead.mean + expected, lead.variance - variance.of(ending.cell));
    }
    return chance;
  };
}

}  // namespace yams::solver

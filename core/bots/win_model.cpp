#include "core/bots/win_model.hpp"

#include <utility>
#include <vector>

#include "core/bots/rivals.hpp"

namespace yams::solver {
namespace {

struct WinModelLimits {
  int work;           // For one move, as forecastWork counts it.
  std::size_t bytes;  // Beyond them, what a turn works out is dropped at its end.
};

// Games on a learned sheet seldom end alike, so little of what one works out serves the next.
constexpr WinModelLimits kWithExactWorth{6000, 96 << 20};
constexpr WinModelLimits kWithLearnedWorth{2000, 16 << 20};

constexpr double kPointsForAWin = 20'000;

const WinModelLimits& limitsFor(const Worth& worth) {
  return worth.isExact() ? kWithExactWorth : kWithLearnedWorth;
}

std::vector<const ScoreCard*> rivalCards(const Scoreboard& board) {
  std::vector<const ScoreCard*> cards;
  for (Seat seat = 0; seat < board.playerCount(); ++seat) {
    if (seat != board.seat() && !board.cards()[seat].hasLeft())
      cards.push_back(&board.cards()[seat]);
  }
  return cards;
}

// The one rival, if the two have only their last turns left, and will take them in turn.
const ScoreCard* rivalInEndgame(const Scoreboard& board) {
  const int open = sheetOf(board.card()).openCount();
  const std::vector<const ScoreCard*> rivals = rivalCards(board);
  if (rivals.size() != 1 || open > Endgame::kMostOpenCells) return nullptr;
  const int rivalOpen = sheetOf(*rivals.front()).openCount();
  const bool rivalSitsFirst = rivals.front() < &board.card();
  const bool alternate = rivalOpen == 0 || rivalOpen == open - (rivalSitsFirst ? 1 : 0);
  return alternate ? rivals.front() : nullptr;
}

}  // namespace

WinModel::Memory::Memory(const Worth& worth, const Memory* known)
    : bestAverage(worth, Aim::BestAverage, known != nullptr ? &known->bestAverage : nullptr),
      eachTarget(worth, Aim::EachTarget, known != nullptr ? &known->eachTarget : nullptr),
      endgame(worth, known != nullptr ? &known->endgame : nullptr) {}

WinModel::WinModel(const Worth& worth) : worth_(&worth), memory_(std::make_shared<Memory>(worth)) {}

void WinModel::forget() {
  if (bytes() > 0) memory_ = std::make_shared<Memory>(*worth_);
}

double WinModel::pointsForAWin() const { return kPointsForAWin * scaleOf(worth_->rules()); }

const ScoreVariance& WinModel::variance() const {
  return variance_.get([&] { return ScoreVariance(*worth_); });
}

std::shared_ptr<const WinModel::Memory> WinModel::memoryWithRoom() const {
  if (bytes() < limitsFor(*worth_).bytes) return memory_;
  return std::make_shared<const Memory>(*worth_, memory_.get());
}

std::optional<Goal> WinModel::workedOut(const Scoreboard& board) const {
  if (rivalCards(board).empty()) return std::nullopt;
  if (const ScoreCard* rival = rivalInEndgame(board)) {
    return [memory = memoryWithRoom(), own = sheetOf(board.card()), other = sheetOf(*rival),
            lead = board.card().total() - rival->total()](const Ending& ending, double) {
      return 1 - memory->endgame.chanceOf(other, own.after(ending), -lead - ending.gain);
    };
  }
  const std::optional<Aim> aim = aimWithinBudget(board);
  return aim ? std::optional(fromForecasts(board, *aim)) : std::nullopt;
}

std::optional<double> WinModel::exactChance(const Scoreboard& board) const {
  const ScoreCard* rival = board.finished() ? nullptr : rivalInEndgame(board);
  if (rival == nullptr) return std::nullopt;
  return memoryWithRoom()->endgame.chanceOf(sheetOf(board.card()), sheetOf(*rival),
                                            board.card().total() - rival->total());
}

std::optional<Aim> WinModel::aimWithinBudget(const Scoreboard& board) const {
  int budget = limitsFor(*worth_).work;
  for (const ScoreCard* card : rivalCards(board)) {
    budget -= forecastWork(board.rules(), sheetOf(*card), Aim::BestAverage);
    if (budget < 0) return std::nullopt;
  }
  const Sheet own = sheetOf(board.card());
  for (const Aim aim : {Aim::EachTarget, Aim::BestAverage}) {
    if (forecastWork(board.rules(), own, aim) <= budget) return aim;
  }
  return std::nullopt;
}

Goal WinModel::fromForecasts(const Scoreboard& board, Aim aim) const {
  const auto memory = memoryWithRoom();
  Rivals rivals;
  for (const ScoreCard* card : rivalCards(board)) {
    const Forecast forecast = memory->bestAverage.of(sheetOf(*card));
    rivals.add(card->total() + forecast.certain, forecast.rest);
  }
  const ScoreCard& card = board.card();
  return [memory, aim, total = card.total(), sheet = sheetOf(card), rivals = std::move(rivals)](
             const Ending& ending, double) {
    const Forecasts& own = aim == Aim::EachTarget ? memory->eachTarget : memory->bestAverage;
    const Forecast after = own.of(sheet.after(ending));
    return rivals.chanceOf(total + ending.gain + after.certain, after.rest);
  };
}

std::optional<Goal> WinModel::estimated(const Scoreboard& board) const {
  if (rivalCards(board).empty()) return std::nullopt;
  const ScoreVariance& spread = variance();
  const ScoreCard& own = board.card();
  const double ownVariance = spread.of(sheetOf(own));

  // The lead over a rival at the end, but for the player's own points to come.
  struct Lead {
    double mean;
    double variance;
  };
  std::vector<Lead> leads;
  for (const ScoreCard* card : rivalCards(board)) {
    const Sheet sheet = sheetOf(*card);
    leads.push_back(
        {own.total() - card->total() - worth_->expected(sheet), ownVariance + spread.of(sheet)});
  }
  return [&spread, leads = std::move(leads)](const Ending& ending, double expected) {
    double chance = 1;
    for (const Lead& lead : leads) {
      chance *= chanceAboveZero(lead.mean + expected, lead.variance - spread.of(ending.cell));
    }
    return chance;
  };
}

}  // namespace yams::solver

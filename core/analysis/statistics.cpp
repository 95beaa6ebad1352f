#include "core/analysis/statistics.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/confidence.hpp"
#include "core/base/order.hpp"
#include "core/base/parse.hpp"

namespace yams::solver {
namespace {

using Entry = PlayerStatistics::Entry;
using HeadToHead = PlayerStatistics::HeadToHead;
using BoxLoss = PlayerStatistics::BoxLoss;

constexpr std::size_t kCostliestBoxCount = 3;

int dayOf(std::string_view date) {
  if (date.size() != 10 || date[4] != '-' || date[7] != '-') return 0;
  const auto part = [&](int at, int size) {
    return parseInteger<int>(date.substr(at, size)).value_or(0);
  };
  return part(0, 4) * 10'000 + part(5, 2) * 100 + part(8, 2);
}

void count(HeadToHead& record, int opponent, int lead) {
  record.opponent = opponent;
  if (lead > 0) ++record.wins;
  if (lead == 0) ++record.ties;
  if (lead < 0) ++record.losses;
}

std::vector<BoxLoss> costliestBoxes(const std::array<double, kBoxCount>& lostIn, int games) {
  std::vector<BoxLoss> boxes;
  for (int index = 0; index < kBoxCount; ++index) {
    if (lostIn[index] > 0) boxes.push_back({static_cast<Box>(index), lostIn[index] / games});
  }
  boxes = sortedBy(std::move(boxes), [](const BoxLoss& loss) { return -loss.lost; });
  boxes.resize(std::min(boxes.size(), kCostliestBoxCount));
  return boxes;
}

}  // namespace

std::optional<Trend> trendOf(const std::vector<double>& lost) {
  const int games = static_cast<int>(lost.size());
  if (games < 3) return std::nullopt;
  const auto time = [&](int game) { return game - (games - 1) / 2.0; };
  double mean = 0;
  double covariance = 0;
  double spread = 0;
  for (int game = 0; game < games; ++game) {
    mean += lost[game] / games;
    covariance += time(game) * lost[game];
    spread += time(game) * time(game);
  }
  const double slope = covariance / spread;
  double residuals = 0;
  for (int game = 0; game < games; ++game) {
    const double residual = lost[game] - mean - slope * time(game);
    residuals += residual * residual;
  }
  const double margin = errorsFor95Percent(games - 2) * std::sqrt(residuals / (games - 2) / spread);
  if (std::abs(slope) <= margin + kTolerance) return Trend{slope, Trend::Direction::Steady};
  return Trend{slope, slope < 0 ? Trend::Direction::Improving : Trend::Direction::Worsening};
}

int Statistics::numberOf(const std::string& name) {
  const auto [entry, isNew] = numbers_.try_emplace(name, static_cast<int>(tallies_.size()));
  if (isNew) tallies_.push_back({name});
  return entry->second;
}

void Statistics::add(const Game& game, const Review& review, const std::vector<std::string>& names,
                     std::string_view date) {
  assert(game.finished());
  std::array<int, kMaxPlayers> numbers{};
  for (Seat seat = 0; seat < game.playerCount(); ++seat) numbers[seat] = numberOf(names[seat]);

  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    Tally& tally = tallies_[numbers[seat]];
    const int total = game.card(seat).total();
    tally.history.push_back({static_cast<int>(days_.size()), total, review.players[seat].lost});
    if (game.card(seat).bonus() > 0) ++tally.bonuses;
    for (Seat other = 0; other < game.playerCount(); ++other) {
      if (other == seat) continue;
      count(tally.headToHead[numbers[other]], numbers[other], total - game.card(other).total());
    }
  }
  for (const TurnReview& turn : review.turns) {
    tallies_[numbers[turn.seat]].lostIn[indexOf(turn.box)] += turn.lost;
  }
  const std::vector<Seat> best = winners(game.cards());
  for (const Seat seat : best) {
    Tally& tally = tallies_[numbers[seat]];
    if (game.playerCount() > 1) ++(best.size() == 1 ? tally.wins : tally.ties);
  }
  days_.push_back(dayOf(date));
}

PlayerStatistics Statistics::summaryOf(const Tally& tally) const {
  const int games = static_cast<int>(tally.history.size());
  PlayerStatistics player{
      .name = tally.name,
      .games = games,
      .wins = tally.wins,
      .ties = tally.ties,
      .bonusRate = static_cast<double>(tally.bonuses) / games,
      .history = sortedBy(tally.history, [&](const Entry& entry) { return days_[entry.game]; }),
      .boxes = costliestBoxes(tally.lostIn, games)};

  std::vector<double> lost;
  for (const Entry& entry : player.history) {
    player.mean += entry.total;
    player.best = std::max(player.best, entry.total);
    player.lost += lost.emplace_back(entry.lost);
  }
  player.mean /= games;
  player.lost /= games;
  player.trend = trendOf(lost);

  for (const auto& entry : tally.headToHead) player.headToHead.push_back(entry.second);
  player.headToHead = sortedBy(std::move(player.headToHead), [](const HeadToHead& record) {
    return -(record.wins + record.ties + record.losses);
  });
  return player;
}

std::vector<PlayerStatistics> Statistics::players() const {
  std::vector<double> keys(tallies_.size());
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] -= std::ssize(tallies_[i].history);
  std::vector<PlayerStatistics> players;
  for (const int number : orderOf(keys)) players.push_back(summaryOf(tallies_[number]));
  return players;
}

}  // namespace yams::solver

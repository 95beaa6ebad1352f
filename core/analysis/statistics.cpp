#include "core/analysis/statistics.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/calendar.hpp"
#include "core/base/confidence.hpp"

namespace yams::solver {
namespace {

using Entry = PlayerStatistics::Entry;
using HeadToHead = PlayerStatistics::HeadToHead;
using BoxLoss = PlayerStatistics::BoxLoss;

constexpr std::size_t kCostliestBoxCount = 3;

void count(HeadToHead& record, int opponent, int lead) {
  record.opponent = opponent;
  if (lead > 0) ++record.wins;
  if (lead == 0) ++record.ties;
  if (lead < 0) ++record.losses;
}

// Boxes of one id are one box, whatever the rules.
void addLoss(std::vector<BoxLoss>& boxes, const BoxLoss& loss) {
  if (loss.lost <= 0) return;
  for (BoxLoss& known : boxes) {
    if (idOf(known.rules, known.box) != idOf(loss.rules, loss.box)) continue;
    known = {loss.rules, loss.box, known.lost + loss.lost};
    return;
  }
  boxes.push_back(loss);
}

std::vector<BoxLoss> costliestBoxes(std::vector<BoxLoss> boxes, int games) {
  for (BoxLoss& box : boxes) box.lost /= games;
  std::stable_sort(boxes.begin(), boxes.end(),
                   [](const BoxLoss& a, const BoxLoss& b) { return a.lost > b.lost; });
  while (boxes.size() > kCostliestBoxCount) boxes.pop_back();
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

GameSummary summarise(const Game& game, std::span<const std::string> names, std::string date) {
  assert(game.finished());
  const auto lacksRolls = [](const Turn& turn) {
    return !turn.hand.empty() && turn.hand.rolls().empty();
  };
  GameSummary summary{game.rules(), std::move(date),
                      std::any_of(game.turns().begin(), game.turns().end(), lacksRolls)};
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    summary.players.push_back({.name = names[seat],
                               .total = game.card(seat).total(),
                               .bonus = game.card(seat).bonus() > 0});
  }
  for (const Standing& place : ranking(game.cards())) summary.players[place.seat].rank = place.rank;
  return summary;
}

GameSummary summarise(const Game& game, const Review& review, std::span<const std::string> names,
                      std::string date) {
  GameSummary summary = summarise(game, names, std::move(date));
  for (const TurnReview& turn : review.turns) {
    if (!turn.isGraded()) continue;
    summary.players[turn.seat].lost = review.players[turn.seat].lost;
    summary.players[turn.seat].lostIn[indexOf(turn.box)] += turn.lost;
  }
  return summary;
}

int Statistics::numberOf(const std::string& name) {
  const auto [entry, isNew] =
      numbers_.try_emplace(nameKey_(name), static_cast<int>(tallies_.size()));
  if (isNew) tallies_.emplace_back();
  return entry->second;
}

// Also counts each spelling. A name that an earlier seat has taken gets its own seat's number.
std::vector<int> Statistics::numbersOf(const GameSummary& game) {
  std::vector<int> numbers;
  for (const GameSummary::OfPlayer& player : game.players) {
    std::string name = player.name;
    while (std::find(numbers.begin(), numbers.end(), numberOf(name)) != numbers.end()) {
      name += " (" + std::to_string(numbers.size() + 1) + ')';
    }
    std::vector<Spelling>& spellings = tallies_[numbers.emplace_back(numberOf(name))].spellings;
    const auto known =
        std::find_if(spellings.begin(), spellings.end(),
                     [&](const Spelling& spelling) { return spelling.name == name; });
    ++(known == spellings.end() ? spellings.emplace_back(Spelling{name, 0}) : *known).games;
  }
  return numbers;
}

const std::string& Statistics::nameOf(int opponent) const {
  const std::vector<Spelling>& spellings = tallies_[opponent].spellings;
  const auto rarer = [](const Spelling& a, const Spelling& b) { return a.games < b.games; };
  return std::max_element(spellings.begin(), spellings.end(), rarer)->name;
}

void Statistics::add(const GameSummary& game) {
  const std::vector<int> numbers = numbersOf(game);
  const auto firsts = std::count_if(game.players.begin(), game.players.end(),
                                    [](const auto& player) { return player.rank == 1; });
  for (Seat seat = 0; seat < std::ssize(numbers); ++seat) {
    const GameSummary::OfPlayer& player = game.players[seat];
    Tally& tally = tallies_[numbers[seat]];
    tally.history.push_back({static_cast<int>(days_.size()), player.total, player.lost});
    if (player.bonus) ++tally.bonuses;
    if (player.rank == 1 && numbers.size() > 1) ++(firsts == 1 ? tally.wins : tally.ties);
    for (const Box box : game.rules.boxSet()) {
      addLoss(tally.lostIn, {game.rules, box, player.lostIn[indexOf(box)]});
    }
    for (Seat other = 0; other < std::ssize(numbers); ++other) {
      if (other == seat) continue;
      count(tally.headToHead[numbers[other]], numbers[other],
            game.players[other].rank - player.rank);
    }
  }
  days_.push_back(dayNumberOf(game.date));
}

PlayerStatistics Statistics::statisticsOf(int number) const {
  const Tally& tally = tallies_[number];
  const int games = static_cast<int>(tally.history.size());
  PlayerStatistics player{.name = nameOf(number),
                          .games = games,
                          .wins = tally.wins,
                          .ties = tally.ties,
                          .best = tally.history.front().total,
                          .bonusRate = static_cast<double>(tally.bonuses) / games,
                          .history = tally.history};
  std::stable_sort(player.history.begin(), player.history.end(),
                   [&](const Entry& a, const Entry& b) { return days_[a.game] < days_[b.game]; });

  std::vector<double> lost;
  for (const Entry& entry : player.history) {
    player.points += entry.total;
    player.best = std::max(player.best, entry.total);
    if (entry.lost) player.lost += lost.emplace_back(*entry.lost);
  }
  player.mean = static_cast<double>(player.points) / games;
  player.reviewed = static_cast<int>(lost.size());
  player.lost /= std::max(player.reviewed, 1);
  player.boxes = costliestBoxes(tally.lostIn, player.reviewed);
  player.trend = trendOf(lost);

  for (const auto& entry : tally.headToHead) player.headToHead.push_back(entry.second);
  std::stable_sort(player.headToHead.begin(), player.headToHead.end(),
                   [](const HeadToHead& a, const HeadToHead& b) {
                     return a.wins + a.ties + a.losses > b.wins + b.ties + b.losses;
                   });
  return player;
}

std::vector<PlayerStatistics> Statistics::players() const {
  std::vector<int> numbers(tallies_.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::stable_sort(numbers.begin(), numbers.end(), [&](int a, int b) {
    return tallies_[a].history.size() > tallies_[b].history.size();
  });
  std::vector<PlayerStatistics> players;
  players.reserve(numbers.size());
  for (const int number : numbers) players.push_back(statisticsOf(number));
  return players;
}

}  // namespace yams::solver

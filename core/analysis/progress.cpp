#include "core/analysis/progress.hpp"

#include <algorithm>
#include <utility>

#include "core/base/calendar.hpp"

namespace yams::solver {
namespace {

// Enough for a bot's loss to be known within about a tenth.
constexpr int kTurnsToMeasureABot = 1300;

double lossOf(const Bots& bots, BotLevel level) {
  const int games = kTurnsToMeasureABot / bots.rules().roundCount();
  double lost = 0;
  for (int game = 0; game < games; ++game) {
    Match match({.rules = bots.rules(), .players = {Player{}}, .seed = mix(game)});
    while (!match.game().finished()) bots.playTurn(level, match);
    lost += review(bots.worth(), match.game()).players.front().lost;
  }
  return lost / games;
}

bool hasEveryRoll(const Game& game, Seat seat) {
  const auto hasRolls = [&](const Turn& turn) {
    return turn.seat == seat && !turn.hand.rolls().empty();
  };
  return std::count_if(game.turns().begin(), game.turns().end(), hasRolls) ==
         game.rules().roundCount();
}

void addGame(Progress& progress, const Worth& worth, const OwnGame& own) {
  const Review reviewed = review(worth, own.match->game());
  const PlayerReview& player = reviewed.players[own.seat];
  progress.isExact = reviewed.isExact();
  progress.games.push_back({own.match->setup().date, player.scored, player.lost});
  progress.luck += player.luck;
  for (const DecisionRef decision : decisionsOf(reviewed, own.seat)) {
    if (decision->cost <= decision->error) continue;
    const Theme theme = themeOf(worth.rules(), *decision);
    auto& themes = progress.themes;
    const auto known = std::find_if(themes.begin(), themes.end(),
                                    [&](const auto& loss) { return loss.theme == theme; });
    (known == themes.end() ? themes.emplace_back(Progress::ThemeLoss{theme, 0}) : *known).lost +=
        decision->cost;
  }
}

void sumUp(Progress& progress, const Bots& bots) {
  const std::size_t recent = std::min(progress.games.size(), kGamesForALevel);
  for (const Progress::Entry& game : std::span(progress.games).last(recent)) {
    progress.lost += game.lost / static_cast<double>(recent);
  }
  progress.steps = levelSteps(bots);
  progress.level = levelOf(progress.steps, progress.lost);
  for (Progress::ThemeLoss& loss : progress.themes) {
    loss.lost /= static_cast<double>(progress.games.size());
  }
  std::stable_sort(progress.themes.begin(), progress.themes.end(),
                   [](const auto& a, const auto& b) { return a.lost > b.lost; });
}

}  // namespace

void PlayedGames::add(const record::Report& report, RecordLabels labels) {
  items_.push_back(
      {report.record ? std::optional(record::replay(report)) : std::nullopt, labels.names});
  records_.add(report, std::move(labels));
}

std::vector<PlayedGames::Person> PlayedGames::people(const std::vector<NameMerge>& merges) const {
  std::vector<int> counted = records_.countedRecords();
  const auto dayOf = [&](int item) { return dayNumberOf(items_[item].match->setup().date); };
  std::stable_sort(counted.begin(), counted.end(),
                   [&](int a, int b) { return dayOf(a) < dayOf(b); });
  std::vector<Person> all;
  for (const int item : counted) {
    const Match& match = *items_[item].match;
    const GameSummary game =
        withMergedNames(summarise(match.game(), items_[item].names, {}), merges, nameKey_);
    for (Seat seat = 0; seat < match.game().playerCount(); ++seat) {
      if (match.player(seat).bot) continue;
      const std::string& name = game.players[seat].name;
      const auto known = std::find_if(all.begin(), all.end(), [&](const Person& other) {
        return nameKey_(other.name) == nameKey_(name);
      });
      (known == all.end() ? all.emplace_back(Person{name}) : *known)
          .games.push_back({&match, seat});
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Person& a, const Person& b) {
    return a.games.size() > b.games.size();
  });
  return all;
}

std::optional<PlayedGames::Person> PlayedGames::person(const std::optional<std::string>& name,
                                                       const std::vector<NameMerge>& merges) const {
  for (Person& each : people(merges)) {
    if (!name || nameKey_(each.name) == nameKey_(*name)) return std::move(each);
  }
  return std::nullopt;
}

LevelSteps levelSteps(const Bots& bots) {
  const double casual = lossOf(bots, BotLevel::Casual);
  const double novice = std::max(casual, lossOf(bots, BotLevel::Novice));
  return {novice, (novice + casual) / 2, casual, casual / 2};
}

Level levelOf(const LevelSteps& steps, double lost) {
  return static_cast<Level>(
      std::count_if(steps.begin(), steps.end(), [&](double most) { return lost <= most; }));
}

ProgressReport progressOf(Engine& engine, const PlayedGames::Person& person) {
  ProgressReport report;
  std::vector<Progress>& all = report.byRules;
  for (const OwnGame& own : person.games) {
    const Rules& rules = own.match->game().rules();
    if (!hasEveryRoll(own.match->game(), own.seat)) {
      ++report.withoutRolls;
    } else if (own.match->setup().helped[own.seat]) {
      ++report.helped;
    } else {
      const auto known = std::find_if(all.begin(), all.end(),
                                      [&](const Progress& other) { return other.rules == rules; });
      addGame(known == all.end() ? all.emplace_back(Progress{rules}) : *known, engine.worth(rules),
              own);
    }
  }
  for (Progress& progress : all) sumUp(progress, engine.bots(progress.rules));
  std::stable_sort(all.begin(), all.end(), [](const Progress& a, const Progress& b) {
    return a.games.size() > b.games.size();
  });
  return report;
}

}  // namespace yams::solver

#include "core/analysis/drill.hpp"

#include <cassert>

#include "core/analysis/situation_code.hpp"
#include "core/analysis/winning.hpp"

namespace yams::solver {
namespace {

constexpr int kGamesForADrill = 60;
constexpr double kTellingChance = 0.02;

bool isTrapOn(Theme theme, const Bots& bots, const Game& game, BotLevel tempted) {
  const Position position = *positionOf(game);
  if ((position.sheet.openCount() <= kEndingRounds) != (theme == Theme::Endings)) return false;
  const Action tempting = bots.choose(tempted, game);
  if (theme == Theme::Endings) {
    const Decision decision = judgeToWin(bots.winModel(), game.board(), position, tempting);
    return decision.costsChance() && decision.win->cost >= kTellingChance;
  }
  const Decision decision = judge(TurnPlan(bots.worth(), position.sheet), position, tempting);
  return decision.grade() >= Grade::Inaccuracy && themeOf(game.rules(), decision) == theme;
}

std::vector<Situation> trapsIn(const Bots& bots, Theme theme, Seed seed) {
  const BotLevel tempted = seed % 2 == 0 ? BotLevel::Casual : BotLevel::Novice;
  const std::vector<Player> players(theme == Theme::Endings ? 2 : 1);
  Match match({.rules = bots.rules(), .players = players, .seed = seed});
  const Game& game = match.game();
  std::vector<Situation> traps;
  while (!game.finished()) {
    if (isTrapOn(theme, bots, game, tempted)) traps.push_back({game.board(), *positionOf(game)});
    [[maybe_unused]] const auto refusal = play(match, bots.choose(BotLevel::Expert, game));
    assert(!refusal);
  }
  return traps;
}

}  // namespace

std::vector<Slip> slipsOf(const Worth& worth, const Game& game, Seat seat) {
  const Review reviewed = review(worth, game);
  std::vector<Slip> slips;
  for (const DecisionRef decision : costliestOf(reviewed, seat)) {
    if (decision->grade() < Grade::Mistake) continue;
    const Scoreboard board =
        game.boardBefore(static_cast<int>(decision.turn - reviewed.turns.data()));
    const std::string code = codeOf(situationOf(board, decision->position));
    slips.push_back({{game.rules(), code, themeOf(game.rules(), *decision)}, decision->played});
  }
  return slips;
}

std::optional<Drill> newDrill(const Bots& bots, Theme theme, Seed seed) {
  if (!hasTheme(bots.rules(), theme)) return std::nullopt;
  for (int game = 0; game < kGamesForADrill; ++game) {
    const std::vector<Situation> traps = trapsIn(bots, theme, derive(seed, game));
    if (traps.empty()) continue;
    const Situation& trap =
        traps[uniformBelow(static_cast<std::uint32_t>(traps.size()), mix(seed))];
    return Drill{bots.rules(), codeOf(trap), theme};
  }
  return std::nullopt;
}

}  // namespace yams::solver

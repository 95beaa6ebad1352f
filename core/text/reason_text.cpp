#include "core/text/reason_text.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/analysis/reason.hpp"
#include "core/text/game_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kPercent = tr("{0}%");
constexpr Phrase kKeeping = tr("Keeping {0}");
constexpr Phrase kRollingAll = tr("Rolling all five");
constexpr Phrase kScoringIn = tr("Scoring in {0}");
constexpr Phrase kStrikingBox = tr("Striking {0}");
constexpr Phrase kCallingBox = tr("Calling {0}");

constexpr Phrase kMakesBox = tr("{0} scores in {1} {2} of the time.");
constexpr Phrase kMakesCell = tr("{0} scores in {1}, {2} of the time.");
constexpr Phrase kHelpsBonus = tr("{0} leaves the chance of the bonus at {1}, against {2}.");
constexpr Phrase kWorthNow =
    tr("{0} is worth {1} with these dice, and only {2} if kept for later.");
constexpr Phrase kWorthLater =
    tr("{0} is worth {2} if kept for later, and only {1} with these dice.");
constexpr Phrase kCheapest =
    tr("{0} costs the least to give up: it is worth {1} if kept for later.");
constexpr Phrase kWinsMore = tr("{0} wins {1} of the time, against {2}.");
constexpr Phrase kLastBox = tr("{0} is the last box.");
constexpr Phrase kNothingToMake = tr("No open box can take points in this turn.");

std::string subjectOf(Language language, const Rules& rules, const solver::Action& action) {
  if (const auto* keep = std::get_if<solver::Keep>(&action)) {
    if (keep->dice.empty()) return kRollingAll(language);
    return kKeeping(language, keep->dice.sorted().toString(" "));
  }
  if (const auto* strike = std::get_if<solver::Strike>(&action)) {
    return kStrikingBox(language, labelOf(language, rules, strike->cell));
  }
  if (const auto* call = std::get_if<solver::CallBox>(&action)) {
    return kCallingBox(language, labelOf(language, rules, call->cell));
  }
  return kScoringIn(language, labelOf(language, rules, std::get<solver::Score>(action).cell));
}

// With as many decimals as tell the two chances apart.
std::string winsMore(Language language, const Rules& rules, const solver::Action& action,
                     double chance, double other) {
  constexpr int kMostDigits = 3;
  int digits = 0;
  while (digits < kMostDigits && 100 * (chance - other) < std::pow(10, -digits)) ++digits;
  return kWinsMore(language, subjectOf(language, rules, action),
                   percentOf(language, chance, digits), percentOf(language, other, digits));
}

std::string reasonByPoints(Language language, const solver::Worth& worth,
                           const solver::Position& position, const solver::Action& action,
                           const std::optional<solver::Action>& other) {
  const Rules& rules = worth.rules();
  const solver::MoveReason reason =
      reasonFor(solver::TurnOdds(worth, position.sheet), position, action, other);
  const std::string subject = subjectOf(language, rules, action);
  if (const auto* makes = std::get_if<solver::MakesBox>(&reason)) {
    return (rules.columnCount() == 1 ? kMakesBox : kMakesCell)(
        language, subject, labelOf(language, rules, makes->cell),
        percentOf(language, makes->chance));
  }
  if (const auto* bonus = std::get_if<solver::HelpsBonus>(&reason)) {
    return kHelpsBonus(language, subject, percentOf(language, bonus->chance),
                       percentOf(language, bonus->otherChance));
  }
  const auto* box = std::get_if<solver::NowOrLater>(&reason);
  if (box == nullptr) return kNothingToMake(language);

  const std::string label = labelOf(language, rules, box->cell);
  const auto figure = [&](double points) {
    return (worth.isExact() ? "" : "≈ ") + decimal(language, std::max(points, 0.0), 1);
  };
  if (position.sheet.openCount() == 1) return kLastBox(language, label);
  if (box->now >= box->later)
    return kWorthNow(language, label, figure(box->now), figure(box->later));
  const auto ending = endingOf(rules, position, action);
  if (ending && ending->cell == box->cell) return kCheapest(language, label, figure(box->later));
  return kWorthLater(language, label, figure(box->now), figure(box->later));
}

}  // namespace

std::string percentOf(Language language, double chance, int digits) {
  constexpr double kRounding = 1e-6;
  const double step = std::pow(10, -digits);
  const double percent = 100 * chance;
  if (percent < step / 2 && chance > kRounding) {
    return kPercent(language, '<' + decimal(language, step, digits));
  }
  if (percent >= 100 - step / 2 && chance < 1 - kRounding) {
    return kPercent(language, '>' + decimal(language, 100 - step, digits));
  }
  return kPercent(language, decimal(language, percent, digits));
}

std::string makesOf(Language language, const Rules& rules, const solver::Odds& odds,
                    std::size_t most) {
  std::vector<solver::Odds::Make> makes = odds.makes;
  std::stable_sort(makes.begin(), makes.end(),
                   [](const auto& a, const auto& b) { return a.chance > b.chance; });
  std::string said;
  for (std::size_t i = 0; i < std::min(most, makes.size()); ++i) {
    said += fmt::format("{}{} ({})", i > 0 ? " · " : "", labelOf(language, rules, makes[i].cell),
                        percentOf(language, makes[i].chance));
  }
  return said;
}

std::string reasonOf(Language language, const solver::Worth& worth,
                     const solver::Position& position, const solver::Coaching& coaching) {
  const std::vector<solver::CoachedOption>& options = coaching.options;
  return reasonByPoints(
      language, worth, position, options[0].option.action,
      options.size() > 1 ? std::optional(options[1].option.action) : std::nullopt);
}

std::string reasonToWin(Language language, const Rules& rules, const solver::Coaching& coaching) {
  if (!coaching.toWin) return {};
  const solver::CoachedOption& best = coaching.options[*coaching.toWin];
  return winsMore(language, rules, best.option.action, *best.win, *coaching.options[0].win);
}

std::string mainReasonOf(Language language, const solver::Worth& worth,
                         const solver::Position& position, const solver::Coaching& coaching) {
  return coaching.toWin ? reasonToWin(language, worth.rules(), coaching)
                        : reasonOf(language, worth, position, coaching);
}

std::string reasonOf(Language language, const solver::Worth& worth,
                     const solver::Decision& decision) {
  const solver::Action& advised = decision.advised();
  if (decision.costsChance() || decision.isPlayToWin()) {
    const solver::WinEffect& win = *decision.win;
    const double own = decision.costsChance() ? win.chance : win.chance - win.cost;
    const double other = own - (decision.costsChance() ? win.cost : win.gain);
    return winsMore(language, worth.rules(), advised, own, other);
  }
  return reasonByPoints(language, worth, decision.position, advised,
                        advised == decision.played ? std::nullopt : std::optional(decision.played));
}

}  // namespace yams::text

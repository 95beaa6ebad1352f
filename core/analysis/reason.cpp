#include "core/analysis/reason.hpp"

#include <algorithm>

namespace yams::solver {
namespace {

// The bonus is the main reason where its chance differs by this much.
constexpr double kTellingBonusGap = 0.05;

NowOrLater nowOrLater(const Worth& worth, const Sheet& sheet, const Ending& ending) {
  const auto worthOf = [&](const Ending& end) {
    return end.gain + worth.expected(sheet.after(end));
  };
  const double struck = worthOf(striking(worth.rules(), sheet, ending.cell));
  return {ending.cell, worthOf(ending) - struck, worth.expected(sheet) - struck};
}

// The cell that the action plays for: the one that it fills most for its share of the points, and
// more than the other action does.
MoveReason mainMake(const Odds& odds, const Odds& other) {
  const auto edge = [&](const Odds::Make& make) {
    double points = make.points;
    for (const Odds::Make& rival : other.makes) {
      if (rival.cell == make.cell) points -= rival.points / 2;
    }
    return points;
  };
  const auto main =
      std::max_element(odds.makes.begin(), odds.makes.end(),
                       [&](const auto& a, const auto& b) { return edge(a) < edge(b); });
  if (main == odds.makes.end()) return NothingToMake{};
  return MakesBox{main->cell, main->chance};
}

}  // namespace

MoveReason reasonFor(const TurnOdds& odds, const Position& position, const Action& action,
                     const std::optional<Action>& other) {
  const Worth& worth = odds.worth();
  const Odds own = odds.of(action, position);
  const Odds others = other ? odds.of(*other, position) : Odds{};
  if (own.bonus && others.bonus && *own.bonus - *others.bonus >= kTellingBonusGap) {
    return HelpsBonus{*own.bonus, *others.bonus};
  }
  const auto ending = endingOf(worth.rules(), position, action);
  if (!ending) return mainMake(own, others);

  // An action that takes fewer points does so to spare the other cell.
  const auto spared = other ? endingOf(worth.rules(), position, *other) : std::nullopt;
  const NowOrLater taken = nowOrLater(worth, position.sheet, *ending);
  const bool spares = spared && spared->gain >= ending->gain && taken.now < taken.later;
  return spares ? nowOrLater(worth, position.sheet, *spared) : taken;
}

}  // namespace yams::solver

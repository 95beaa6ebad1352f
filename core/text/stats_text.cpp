#include "core/text/stats_text.hpp"

#include "core/text/finding_text.hpp"

namespace yams::text {
namespace {

constexpr std::array kDirections{Phrase{"improving", "en progrès"}, Phrase{"steady", "stable"},
                                 Phrase{"worsening", "en recul"}};

constexpr Phrase kNotOver{"The game is not over.", "La partie n'est pas terminée."};
constexpr Counted kGamesOfLastDice{
    {"{0} game holds only the last dice of its turns, so only choices of box count as points lost.",
     "{0} partie n'a que les derniers dés de ses coups : seuls les choix de case y comptent dans "
     "les points perdus."},
    {"{0} games hold only the last dice of their turns, so only choices of box count as points "
     "lost there.",
     "{0} parties n'ont que les derniers dés de leurs coups : seuls les choix de case y comptent "
     "dans les points perdus."}};
constexpr Counted kRecomputedGames{
    {"{0} record is invalid, and counts with its scores recomputed from the dice.",
     "{0} partie est invalide, et compte avec ses scores recalculés d'après les dés."},
    {"{0} records are invalid, and count with their scores recomputed from the dice.",
     "{0} parties sont invalides, et comptent avec leurs scores recalculés d'après les dés."}};
constexpr Phrase kMixedRules{
    "These games follow different rules, whose scores are not on the same scale.",
    "Ces parties suivent des règles différentes, dont les scores ne sont pas comparables."};

}  // namespace

std::string_view idOf(solver::Trend::Direction direction) {
  constexpr std::array kIds{"improving", "steady", "worsening"};
  return kIds[static_cast<int>(direction)];
}

std::string_view labelOf(Language language, solver::Trend::Direction direction) {
  return kDirections[static_cast<int>(direction)].in(language);
}

Note whySkipped(Language language, const record::Report& report) {
  if (report.verdict == record::Verdict::Valid) return {"unfinished", kNotOver(language)};
  return {idOf(report.verdict), firstError(language, report)};
}

Note lastDiceOnlyIn(Language language, int games) {
  return {"last-dice-only", kGamesOfLastDice(language, games)};
}

Note recomputedIn(Language language, int games) {
  return {"recomputed", kRecomputedGames(language, games)};
}

Note mixedRules(Language language) { return {"mixed-rules", kMixedRules(language)}; }

}  // namespace yams::text

#include "core/view/review_view.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/win_chances.hpp"
#include "core/analysis/winning.hpp"
#include "core/text/game_text.hpp"
#include "core/text/reason_text.hpp"
#include "core/view/advice_view.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {
namespace {

using solver::Grade;
using solver::Review;
using text::Language;

void addGrade(Json& view, Language language, Grade grade) {
  view["grade"] = idOf(grade);
  view["gradeLabel"] = text::labelOf(language, grade);
  view["mark"] = text::markOf(grade);
}

void addGrade(Json& view, Language language, Grade grade, const solver::Decision& decision) {
  addGrade(view, language, grade);
  view["gradeLabel"] = text::labelOf(language, decision);
  view["playToWin"] = decision.isPlayToWin();
}

Json judgedView(Language language, const Rules& rules, const solver::Decision& decision) {
  Json view;
  view["position"] = positionView(rules, decision.position);
  view["played"] = moveView(language, rules, decision.position, decision.played);
  view["best"] = moveView(language, rules, decision.position, decision.best);
  view["advised"] = moveView(language, rules, decision.position, decision.advised());
  view["cost"] = decision.cost;
  view["exact"] = decision.isExact();
  view["costLabel"] = text::costOf(language, decision);
  addGrade(view, language, decision.grade(), decision);
  if (decision.win) view["winCost"] = decision.win->cost;
  if (decision.costsChance()) view["winCostLabel"] = text::winCostOf(language, decision);
  view["sound"] = decision.isSound();
  view["verdict"] = text::verdictOn(language, decision);
  view["comment"] = text::commentOn(language, rules, decision);
  return view;
}

// With no worth, they have no reasons.
Json decisionsView(Language language, const Rules& rules, const solver::Worth* worth,
                   const std::vector<solver::DecisionRef>& decisions) {
  Json views = Json::array();
  for (const solver::DecisionRef decision : decisions) {
    Json& view = views.emplace_back(judgedView(language, rules, *decision));
    if (worth != nullptr && (decision->cost > 0 || decision->costsChance())) {
      view["reason"] = text::reasonOf(language, *worth, *decision);
    }
    view["choice"] = static_cast<int>(&*decision - decision.turn->decisions.data());
    view["player"] = decision.turn->seat + 1;
    view["round"] = decision.turn->round + 1;
    view["roll"] =
        decision.turn->lastDiceOnly ? Json() : Json(kMaxRolls - decision->position.rerolls);
  }
  return views;
}

Json playerView(Language language, const Review& review, const solver::Worth* worth, Seat seat,
                const std::string& name) {
  const solver::PlayerReview& player = review.players[seat];
  Json view;
  view["id"] = seat + 1;
  view["name"] = name;
  view["total"] = player.total == player.scored ? Json(player.scored) : Json(player.total);
  view["scored"] = player.scored;
  view["start"] = player.start;
  view["luck"] = player.luck;
  view["lost"] = player.lost;
  const text::Figures figures = text::figuresOf(language, review, seat);
  Json& shown = view["figures"];
  shown["total"] = figures.total;
  shown["start"] = figures.start;
  shown["luck"] = figures.luck;
  shown["lost"] = figures.lost;
  const auto counts = gradeCounts(review, seat);
  for (const Grade grade : solver::kGrades) {
    view["grades"][std::string(idOf(grade))] = counts[static_cast<int>(grade)];
  }
  view["decisions"] = decisionsView(language, review.rules, worth, decisionsOf(review, seat));
  return view;
}

Json chancesView(const solver::WinChances& chances) {
  Json view = Json::array();
  for (const double chance : chances) view.push_back(chance);
  return view;
}

Json turnView(Language language, const solver::TurnReview& turn,
              const solver::WinChances& chances) {
  Json view;
  view["player"] = turn.seat + 1;
  view["round"] = turn.round + 1;
  view["luck"] = turn.luck;
  view["lost"] = turn.lost;
  view["lastDiceOnly"] = turn.lastDiceOnly;
  view["graded"] = turn.isGraded();
  for (const char* key : {"grade", "gradeLabel", "mark"}) view[key] = nullptr;
  if (turn.isGraded()) addGrade(view, language, turn.worstGrade());
  view["chances"] = chancesView(chances);
  return view;
}

Json legendView(Language language, double error) {
  Json legend;
  for (const Grade grade : solver::kGrades) {
    Json& view = legend.emplace_back();
    addGrade(view, language, grade);
    view["range"] = text::rangeOf(language, grade, error);
  }
  return legend;
}

}  // namespace

Json decisionView(Language language, const solver::Worth& worth, const solver::Decision& decision) {
  Json view = judgedView(language, worth.rules(), decision);
  view["reason"] = text::reasonOf(language, worth, decision);
  return view;
}

Json notesView(std::span<const text::Note> notes) {
  Json views = Json::array();
  for (const text::Note& note : notes) {
    Json& view = views.emplace_back();
    view["code"] = note.code;
    view["message"] = note.message;
  }
  return views;
}

Json reviewView(Language language, const solver::Bots& bots, const record::Report& report,
                Depth depth, std::optional<Seat> only) {
  const solver::Worth& worth = bots.worth();
  const bool isWhole = depth == Depth::Whole;
  const solver::Worth* const forReasons = isWhole ? &worth : nullptr;
  const Match match = record::replay(report);
  const Game& game = match.game();
  const Review review = isWhole ? reviewToWin(bots.winModel(), game) : solver::review(worth, game);
  const std::vector<solver::WinChances> chances =
      isWhole ? winChances(bots, game) : std::vector<solver::WinChances>(review.turns.size() + 1);
  const std::vector<std::string> names = text::displayNames(language, match.setup().players);

  Json view;
  view["rules"] = worth.rules().id();
  view["finished"] = review.finished;
  view["exact"] = review.isExact();
  view["headline"] = text::headline(language, review, names);
  view["notes"] = notesView(text::notesOn(language, review, report));
  for (Seat seat = 0; seat < std::ssize(names); ++seat) {
    if (seat != only.value_or(seat)) continue;
    view["players"].push_back(playerView(language, review, forReasons, seat, names[seat]));
  }
  Json& turns = view["turns"] = Json::array();
  for (const solver::TurnReview& turn : review.turns) {
    turns.push_back(turnView(language, turn, chances[turns.size() + 1]));
  }
  view["costliest"] = decisionsView(language, worth.rules(), forReasons, costliestOf(review, only));
  view["startChances"] = chancesView(chances.front());
  view["method"] = text::winChanceMethod(language, review.isExact());
  view["legend"] = legendView(language, review.error);
  return view;
}

}  // namespace yams::view

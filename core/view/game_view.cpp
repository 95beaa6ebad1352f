#include "core/view/game_view.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/record/write.hpp"
#include "core/text/finding_text.hpp"
#include "core/text/rules_text.hpp"

namespace yams::view {
namespace {

using text::Language;

Json cardView(const ScoreCard& card) {
  Json view;
  view["scores"] = Json::object();
  for (const BoxRule& line : card.rules().lines()) {
    if (const auto score = card.scoreIn(line.box))
      view["scores"][std::string(idOf(line.box))] = *score;
  }
  view["upper"] = card.upper();
  view["bonus"] = card.bonus();
  view["missingForBonus"] = card.missingForBonus();
  view["canReachBonus"] = card.canReachBonus();
  view["extra"] = card.extra();
  view["total"] = card.total();
  return view;
}

Json turnView(const record::Report& report, const record::JudgedTurn& turn) {
  const auto claimed = report.record->rounds[turn.round].turns[turn.seat]->score.value;
  Json view;
  view["player"] = turn.seat + 1;
  view["dice"] = diceView(turn.hand.dice());
  view["rolls"] = rollsView(turn.hand);
  view["box"] = turn.box ? Json(idOf(*turn.box)) : Json();
  view["score"] = turn.points.score;
  view["extra"] = turn.points.extra;
  view["claimed"] = claimed && claimed != turn.points.score ? Json(*claimed) : Json();
  view["faulty"] = std::any_of(report.findings.begin(), report.findings.end(),
                               [&](const record::Finding& finding) {
                                 return finding.round == turn.round && finding.seat == turn.seat;
                               });
  return view;
}

Json roundsView(const record::Report& report) {
  Json rounds = Json::array();
  for (const record::JudgedTurn& turn : report.judgement.turns) {
    while (static_cast<int>(rounds.size()) <= turn.round) {
      Json& round = rounds.emplace_back();
      round["round"] = rounds.size();
      round["turns"] = Json::array();
      round["cards"] = cardsView(cardsAfter(report, static_cast<int>(rounds.size())));
    }
    rounds.back()["turns"].push_back(turnView(report, turn));
  }
  return rounds;
}

}  // namespace

Json diceView(const Dice& dice) { return record::diceJson(dice); }

Json keptView(const Dice& dice, const Dice& keep) {
  Json flags = Json::array();
  Dice marked;
  for (const Face face : dice) {
    const bool kept = marked.count(face) < keep.count(face);
    if (kept) marked.add(face);
    flags.push_back(kept);
  }
  return flags;
}

Json rollsView(const Hand& hand) {
  Json rolls = Json::array();
  for (const Roll& roll : hand.rolls()) {
    Json& view = rolls.emplace_back();
    view["dice"] = diceView(roll.dice);
    view["kept"] = keptView(roll.dice, roll.keep);
  }
  return rolls;
}

Json rulesView(Language language, const RuleSet& rules) {
  Json view;
  view["id"] = rules.id();
  view["name"] = rules.name();
  view["label"] = text::nameOf(rules);
  for (const BoxRule& line : rules.lines()) {
    Json& entry = view["lines"].emplace_back();
    entry["id"] = idOf(line.box);
    entry["label"] = labelOf(language, rules, line.box);
    entry["upper"] = isUpper(line.box);
  }
  view["bonus"]["threshold"] = rules.bonus().threshold;
  view["bonus"]["points"] = rules.bonus().points;
  view["hasExtra"] = rules.joker().has_value();
  Json& labels = view["labels"];
  labels["subtotal"] = text::kSubtotal(language);
  labels["bonus"] = text::kBonus(language);
  labels["extra"] = text::kExtra(language);
  labels["total"] = text::kTotal(language);
  return view;
}

Json playersView(Language language, std::span<const Player> players) {
  const std::vector<std::string> names = displayNames(language, players);
  Json views = Json::array();
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    Json& view = views.emplace_back();
    view["id"] = seat + 1;
    view["name"] = names[seat];
    view["bot"] = players[seat].bot ? Json(idOf(*players[seat].bot)) : Json();
  }
  return views;
}

Json cardsView(std::span<const ScoreCard> cards) {
  Json views = Json::array();
  for (const ScoreCard& card : cards) views.push_back(cardView(card));
  for (const Standing& standing : ranking(cards)) views[standing.seat]["rank"] = standing.rank;
  return views;
}

Json gameView(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  Json view;
  view["rules"] = rulesView(language, *setup.rules);
  view["code"] = setup.code;
  view["date"] = setup.date;
  view["seeded"] = setup.seed.has_value();
  view["players"] = playersView(language, setup.players);
  view["rounds"] = roundsView(report);
  view["cards"] = cardsView(report.judgement.cards);
  view["finished"] = report.judgement.finished;
  view["standing"] = standingOf(language, report);
  return view;
}

}  // namespace yams::view

#include "core/view/game_view.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/record/rules_writer.hpp"
#include "core/record/writer.hpp"
#include "core/solver/exact_table.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/short_names.hpp"

namespace yams::view {
namespace {

using text::Language;

constexpr int kShortNameWidth = 6;
constexpr int kTinyNameWidth = 4;

Json columnView(const ColumnSums& sums) {
  Json view;
  view["upper"] = sums.upper;
  view["bonus"] = sums.bonus;
  view["missingForBonus"] = sums.missingForBonus;
  view["canReachBonus"] = sums.canReachBonus;
  view["spread"] = sums.spread ? Json(*sums.spread) : Json();
  view["extra"] = sums.extra;
  view["subtotal"] = sums.subtotal;
  view["total"] = sums.total;
  return view;
}

Json cardView(Language language, const ScoreCard& card) {
  const Rules& rules = card.rules();
  Json view;
  view["scores"] = Json::object();
  view["struck"] = Json::array();
  for (const Cell cell : rules.cells()) {
    if (const auto score = card.scoreIn(cell)) view["scores"][keyOf(rules, cell)] = *score;
    if (card.isStruck(cell)) view["struck"].push_back(keyOf(rules, cell));
  }
  int missingForBonus = 0;
  bool canReachBonus = false;
  for (int column = 0; column < rules.columnCount(); ++column) {
    const ColumnSums sums = card.sums(column);
    view["columns"].push_back(columnView(sums));
    missingForBonus += sums.missingForBonus;
    canReachBonus = canReachBonus || sums.canReachBonus;
  }
  view["upper"] = card.upper();
  view["bonus"] = card.bonus();
  view["missingForBonus"] = missingForBonus;
  view["canReachBonus"] = canReachBonus;
  view["extra"] = card.extra();
  view["total"] = card.total();
  const std::size_t filled = view["scores"].size();
  view["turns"] = filled;
  view["left"] = card.hasLeft();
  view["away"] = card.presence() == Presence::Away;
  view["status"] = text::statusOf(language, card);
  return view;
}

Json linesView(Language language, const Rules& rules) {
  Json views;
  for (const Box box : rules.boxes()) {
    Json& view = views.emplace_back();
    view["id"] = idOf(rules, box);
    view["label"] = labelOf(language, rules, box);
    view["upper"] = isUpper(box);
    for (int column = 0; column < rules.columnCount(); ++column) {
      view["cells"].push_back(keyOf(rules, {box, column}));
    }
  }
  return views;
}

Json columnsView(Language language, const Rules& rules) {
  Json views;
  for (const ColumnDefinition& column : rules.columns()) {
    Json& view = views.emplace_back();
    view["kind"] = idOf(column.kind);
    view["times"] = column.times;
    view["label"] = labelOf(language, column.kind);
    view["takes"] = takesOf(language, column.kind);
  }
  return views;
}

Json turnView(const record::Report& report, const record::JudgedTurn& turn) {
  const auto claimed = report.record->rounds[turn.round].turns[turn.seat]->score.value;
  Json view;
  view["player"] = turn.seat + 1;
  view["dice"] = diceView(turn.hand.dice());
  view["rolls"] = rollsView(turn.hand);
  addCell(view, report.record->setup.rules, turn.cell, turn.mark);
  view["score"] = turn.points.score;
  view["extra"] = turn.points.extra;
  view["claimed"] = claimed && claimed != turn.points.score ? Json(*claimed) : Json();
  view["faulty"] = std::any_of(report.findings.begin(), report.findings.end(),
                               [&](const record::Finding& finding) {
                                 return finding.round == turn.round && finding.seat == turn.seat;
                               });
  return view;
}

Json roundsView(Language language, const record::Report& report) {
  Json rounds = Json::array();
  for (const record::JudgedTurn& turn : report.judgement.turns) {
    while (static_cast<int>(rounds.size()) <= turn.round) {
      Json& round = rounds.emplace_back();
      round["round"] = rounds.size();
      round["turns"] = Json::array();
      round["cards"] = cardsView(language, cardsAfter(report, static_cast<int>(rounds.size())));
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

void addCell(Json& turn, const Rules& rules, std::optional<Cell> cell, Mark mark) {
  turn["box"] = cell ? Json(idOf(rules, cell->box)) : Json();
  turn["column"] = cell ? cell->column + 1 : 1;
  turn["cell"] = cell ? Json(keyOf(rules, *cell)) : Json();
  turn["struck"] = mark == Mark::Struck;
}

Json rulesView(Language language, const Rules& rules) {
  Json view;
  view["id"] = rules.id();
  view["name"] = rules.name();
  view["label"] = text::titleOf(language, rules);
  view["file"] = record::rulesJson(rules);
  view["lines"] = linesView(language, rules);
  view["columns"] = columnsView(language, rules);
  view["hasBonus"] = rules.bonus().has_value();
  view["bonus"]["threshold"] = rules.bonusAt();
  view["bonus"]["points"] = rules.bonus() ? rules.bonus()->points : 0;
  view["bonus"]["grows"] = rules.bonus() && rules.bonus()->grows;
  view["spread"] = rules.spread() == Spread::None ? Json() : Json(idOf(rules.spread()));
  view["hasExtra"] = rules.joker().has_value();
  Json& labels = view["labels"];
  labels["subtotal"] = text::kSubtotal(language);
  labels["bonus"] = text::kBonus(language);
  labels["spread"] = text::kSpread(language);
  labels["extra"] = text::kExtra(language);
  labels["total"] = text::kTotal(language);
  return view;
}

Json playersView(Language language, std::span<const Player> players) {
  const std::vector<std::string> names = displayNames(language, players);
  const std::vector<std::string> shortNames = text::shortNames(names, kShortNameWidth);
  const std::vector<std::string> tinyNames = text::shortNames(names, kTinyNameWidth);
  Json views = Json::array();
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    Json& view = views.emplace_back();
    view["id"] = seat + 1;
    view["name"] = names[seat];
    view["short"] = shortNames[seat];
    view["tiny"] = tinyNames[seat];
    view["bot"] = players[seat].bot ? Json(idOf(*players[seat].bot)) : Json();
  }
  return views;
}

Json cardsView(Language language, std::span<const ScoreCard> cards) {
  Json views = Json::array();
  for (const ScoreCard& card : cards) views.push_back(cardView(language, card));
  for (const Standing& standing : ranking(cards)) views[standing.seat]["rank"] = standing.rank;
  return views;
}

Json rankingView(std::span<const ScoreCard> cards) {
  Json views;
  for (const Standing& standing : ranking(cards)) {
    Json& view = views.emplace_back();
    view["player"] = standing.seat + 1;
    view["rank"] = standing.rank;
    view["total"] = standing.total;
    view["left"] = cards[standing.seat].hasLeft();
  }
  return views;
}

Json gameView(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  Json view;
  view["rules"] = rulesView(language, setup.rules);
  view["exact"] = solver::hasExactTable(setup.rules);
  view["code"] = setup.code;
  view["date"] = setup.date;
  view["seeded"] = setup.seed.has_value();
  view["players"] = playersView(language, setup.players);
  view["rounds"] = roundsView(language, report);
  view["cards"] = cardsView(language, report.judgement.cards);
  view["ranking"] = rankingView(report.judgement.cards);
  view["finished"] = report.judgement.finished;
  view["stopped"] = report.judgement.stopped;
  view["standing"] = standingOf(language, report);
  return view;
}

}  // namespace yams::view

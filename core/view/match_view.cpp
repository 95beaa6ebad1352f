#include "core/view/match_view.hpp"

#include <utility>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/game/daily.hpp"
#include "core/play/choices.hpp"
#include "core/play/people.hpp"
#include "core/play/seating.hpp"
#include "core/record/writer.hpp"
#include "core/rules/presets.hpp"
#include "core/solver/exact_table.hpp"
#include "core/text/game_text.hpp"
#include "core/text/match_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/seating.hpp"
#include "core/text/sheet_text.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {
namespace {

using text::Language;

Json offerView(Points points) {
  Json view;
  view["score"] = points.score;
  view["extra"] = points.extra;
  return view;
}

void addChoices(Json& view, Language language, const Game& game,
                const std::vector<play::BoxChoice>& choices) {
  Json offers = Json::object();
  Json refusals = Json::object();
  Json strikes = Json::object();
  Json scores = Json::object();
  for (const play::BoxChoice& choice : choices) {
    const std::string key = keyOf(game.rules(), choice.cell);
    if (choice.struck) strikes[key] = offerView(*choice.struck);
    for (const int score : choice.scores) scores[key].push_back(score);
    if (choice.points) {
      offers[key] = offerView(*choice.points);
    } else {
      refusals[key] = text::describe(language, game, choice.points.error());
    }
  }
  view["offers"] = std::move(offers);
  view["refusals"] = std::move(refusals);
  view["strikes"] = std::move(strikes);
  view["scores"] = std::move(scores);
}

// What was kept for the last roll, since a player most often keeps it again.
Dice stillKept(const Hand& hand) {
  const auto rolls = hand.rolls();
  return rolls.size() > 1 ? rolls[rolls.size() - 2].keep : Dice{};
}

Json turnUnderWay(Language language, const Match& match) {
  const Game& game = match.game();
  const Hand& hand = game.hand();
  Json view;
  view["player"] = game.seat() + 1;
  view["roundLabel"] = text::roundText(language, game);
  view["dice"] = diceView(hand.dice());
  view["kept"] = keptView(hand.dice(), stillKept(hand));
  view["rerolls"] = hand.rerollsLeft();
  view["rerollsLabel"] = text::rollsLeftText(language, hand);
  const std::vector<play::BoxChoice> choices = play::boxChoices(match);
  addChoices(view, language, game, choices);
  view["calls"] = Json::array();
  for (const play::BoxChoice& choice : choices) {
    if (choice.callable) view["calls"].push_back(keyOf(game.rules(), choice.cell));
  }
  view["called"] = game.called() ? Json(keyOf(game.rules(), *game.called())) : Json();
  return view;
}

Json playedTurns(const Game& game) {
  Json views = Json::array();
  for (int index = 0; index < game.turnCount(); ++index) {
    const Turn& turn = game.turns()[index];
    Json& view = views.emplace_back();
    view["player"] = game.seatOf(index) + 1;
    view["round"] = game.roundOf(index) + 1;
    view["dice"] = diceView(turn.hand.dice());
    view["score"] = turn.points.score;
    addCell(view, game.rules(), turn.cell, turn.mark);
  }
  return views;
}

Json rematchView(const Match& match) {
  Json views;
  for (const Player& player : play::rematchPlayers(match)) {
    Json& view = views.emplace_back();
    view["name"] = player.name;
    view["bot"] = player.bot ? Json(idOf(*player.bot)) : Json();
  }
  return views;
}

Json recordsView(const std::vector<std::string>& records) {
  Json views = Json::array();
  for (const std::string& text : records) views.push_back(text);
  return views;
}

// The index of the turn that a move filled or corrected.
Json filledBy(const Game& game, const play::Change& change) {
  const play::Scored* scored = std::get_if<play::Scored>(&change);
  if (const auto* corrected = std::get_if<play::Corrected>(&change)) scored = &corrected->now;
  if (const auto* redone = std::get_if<play::Redone>(&change)) scored = &redone->again;
  return scored != nullptr ? Json(game.turnThatFilled(scored->seat, scored->cell).value()) : Json();
}

bool canSkip(Match match) { return static_cast<bool>(play::changePeople(match, play::Skip{})); }

// Whose turn it is, said once a turn, then the dice; or who won.
std::string situationOf(Language language, const Match& match) {
  const Game& game = match.game();
  if (game.finished()) return text::outcome(language, match.setup().players, game.cards());
  const Hand& hand = game.hand();
  const bool opening = match.hasRealDice() ? hand.empty() : hand.rolls().size() == 1;
  if (!opening) return text::handText(language, match);
  const std::string said =
      text::roundText(language, game) + ". " + text::toPlayText(language, match);
  return hand.empty() ? said : said + ' ' + text::handText(language, match);
}

}  // namespace

Json choicesView(Language language) {
  Json view;
  for (const Rules& rules : presets()) {
    Json& entry = view["rules"].emplace_back();
    entry["id"] = rules.id();
    entry["name"] = rules.name();
    entry["label"] = text::titleOf(language, rules);
    entry["summary"] = text::overviewOf(language, rules);
    entry["exact"] = solver::hasExactTable(rules);
  }
  for (const BotLevel level : kBotLevels) {
    Json& entry = view["bots"].emplace_back();
    entry["id"] = idOf(level);
    entry["name"] = text::labelOf(language, level);
  }
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    view["seats"].emplace_back() = text::defaultName(language, seat);
  }
  view["playerCount"] = play::kDefaultPlayerCount;
  view["diceCount"] = kDiceCount;
  return view;
}

Json matchView(Language language, const play::LiveGame& live) {
  const Match& match = live.match();
  const Game& game = match.game();
  Json view;
  view["rules"] = rulesView(language, game.rules());
  view["date"] = match.setup().date;
  view["exact"] = solver::hasExactTable(game.rules());
  view["realDice"] = match.hasRealDice();
  view["atTable"] = match.isAtTable();
  view["daily"] = isDaily(match.setup());
  view["allowsHelp"] = match.allowsHelp();
  view["players"] = playersView(language, match.setup().players);
  view["cards"] = cardsView(language, game.cards());
  view["ranking"] = rankingView(game.cards());
  view["played"] = playedTurns(game);
  view["turn"] = game.finished() ? Json() : turnUnderWay(language, match);
  view["stopped"] = game.stopped();
  view["canSkip"] = canSkip(match);
  view["rematch"] = rematchView(match);
  view["canUndo"] = live.canUndo();
  const auto question = text::undoQuestion(language, live);
  view["undoQuestion"] = question ? Json(*question) : Json();
  view["canRedo"] = live.canRedo();
  view["situation"] = situationOf(language, match);
  return view;
}

Json stepView(Language language, const play::LiveGame& live,
              const std::optional<play::Change>& change) {
  Json view;
  view["record"] = record::write(live.match());
  view["redo"] = live.beforeUndo() ? Json(record::write(*live.beforeUndo())) : Json();
  view["history"]["earlier"] = recordsView(live.history().earlier);
  view["history"]["later"] = recordsView(live.history().later);
  view["match"] = matchView(language, live);
  view["filled"] = change ? filledBy(live.game(), *change) : Json();
  view["said"] = change ? text::narrate(language, live.match().setup(), *change) : "";
  return view;
}

Json correctionView(Language language, const Match& match, const play::Correct& draft) {
  Json view;
  addChoices(view, language, match.game(), play::correctionChoices(match, draft));
  return view;
}

Json summaryView(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  Json view;
  view["rules"] = setup.rules.name();
  view["rulesLabel"] = text::titleOf(language, setup.rules);
  view["date"] = setup.date;
  view["daily"] = isDaily(setup);
  Json& players = view["players"] = playersView(language, setup.players);
  for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
    players[seat]["total"] = report.judgement.cards[seat].total();
  }
  view["ranking"] = rankingView(report.judgement.cards);
  view["finished"] = report.judgement.finished;
  view["stopped"] = report.judgement.stopped;
  view["standing"] = text::standingOf(language, report);
  return view;
}

}  // namespace yams::view

#include "core/view/match_view.hpp"

#include <nlohmann/json.hpp>

#include "core/text/finding_text.hpp"
#include "core/text/match_text.hpp"
#include "core/text/rules_text.hpp"
#include "core/text/seating.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {
namespace {

using text::Language;

void addOffer(Json& offers, Box box, Points points) {
  Json& offer = offers[std::string(idOf(box))];
  offer["score"] = points.score;
  offer["extra"] = points.extra;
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
  Json& offers = view["offers"] = Json::object();
  for (const BoxRule& line : game.rules().lines()) {
    if (const auto points = game.offer(line.box)) addOffer(offers, line.box, *points);
  }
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
    view["box"] = idOf(turn.box);
  }
  return views;
}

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

bool canUndo(Language language, Match match) {
  return !text::whyUnplayable(language, match.setup()) && !match.undo();
}

}  // namespace

Json choicesView(Language language) {
  Json view;
  for (const RuleSet& rules : ruleSets()) {
    Json& entry = view["rules"].emplace_back();
    entry["id"] = rules.id();
    entry["name"] = rules.name();
    entry["summary"] = text::summaryOf(language, rules);
  }
  for (const BotLevel level : kBotLevels) {
    Json& entry = view["bots"].emplace_back();
    entry["id"] = idOf(level);
    entry["name"] = text::labelOf(language, level);
  }
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
    view["seats"].emplace_back() = text::defaultName(language, seat);
  }
  view["playerCount"] = text::kDefaultPlayerCount;
  view["diceCount"] = kDiceCount;
  return view;
}

Json matchView(Language language, const Match& match) {
  const Game& game = match.game();
  Json view;
  view["rules"] = rulesView(language, game.rules());
  view["date"] = match.setup().date;
  view["realDice"] = match.hasRealDice();
  view["players"] = playersView(language, match.setup().players);
  view["cards"] = cardsView(game.cards());
  view["played"] = playedTurns(game);
  view["turn"] = game.finished() ? Json() : turnUnderWay(language, match);
  view["canUndo"] = canUndo(language, match);
  view["situation"] = situationOf(language, match);
  return view;
}

Json correctionsView(const Match& match, int turn, const Dice& dice) {
  Json offers = Json::object();
  for (const BoxRule& line : match.game().rules().lines()) {
    Match corrected = match;
    if (corrected.correct(turn, dice, line.box)) continue;
    addOffer(offers, line.box, corrected.game().turns()[turn].points);
  }
  return offers;
}

Json summaryView(Language language, const record::Report& report) {
  const Setup& setup = report.record->setup;
  Json view;
  view["rules"] = setup.rules->name();
  view["date"] = setup.date;
  Json& players = view["players"] = playersView(language, setup.players);
  for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
    players[seat]["total"] = report.judgement.cards[seat].total();
  }
  view["finished"] = report.judgement.finished;
  view["standing"] = text::standingOf(language, report);
  return view;
}

}  // namespace yams::view

#include "core/view/situation_view.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/situation_code.hpp"
#include "core/record/rules_writer.hpp"
#include "core/text/situation_text.hpp"
#include "core/view/advice_view.hpp"
#include "core/view/game_view.hpp"

namespace yams::view {

Json situationView(text::Language language, const solver::Situation& situation, Seat own) {
  const Rules& rules = situation.rules();
  const Scoreboard& board = situation.board;
  Json view;
  view["at"]["rules"] = record::idOrJson(rules);
  view["at"]["situation"] = codeOf(situation);
  view["rules"] = rulesView(language, rules);
  view["players"] = playersView(language, text::playersOf(language, board.playerCount(), own));
  view["cards"] = cardsView(language, board.cards());
  view["player"] = own + 1;
  view["position"] = board.finished() ? Json() : positionView(rules, situation.position);
  view["result"] = board.finished() ? text::resultFor(language, board, own) : "";
  for (const Box box : rules.boxes()) {
    for (const int score : solver::scoresOf(rules, box)) {
      view["scores"][idOf(rules, box)].push_back(score);
    }
  }
  return view;
}

}  // namespace yams::view

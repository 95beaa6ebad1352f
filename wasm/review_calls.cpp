// The bots' moves, and reviews.
#include <array>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "core/analysis/winning.hpp"
#include "core/text/game_text.hpp"
#include "core/view/advice_view.hpp"
#include "core/view/review_view.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

Json botMove(const Request& request) {
  const Match match = record::replay(readOnlyGame(request.language, request.arguments));
  const Game& game = match.game();
  const auto position = solver::positionOf(game);
  if (!position) throw Rejection(std::string(text::describe(request.language, position.error())));
  const std::optional<BotLevel> level =
      request.arguments.contains("level")
          ? botLevelWithId(request.arguments.at("level").get_ref<const std::string&>())
          : match.player(game.seat()).bot;
  if (!level) throw Rejection("no such bot, or it is not a bot's turn");
  return view::moveView(request.language, game.rules(), *position, engine().botMove(*level, game));
}

Json grade(const Request& request) {
  const auto [rules, position, board] = readAskedPosition(request);
  const solver::Action move =
      readAction(request.language, rules, position, request.arguments.at("move"));
  const solver::WinModel& model = engine().bots(rules).winModel();
  return view::decisionView(
      request.language, model.worth(),
      board ? judgeToWin(model, *board, position, move)
            : judge(solver::TurnPlan(model.worth(), position.sheet), position, move));
}

Json review(const Request& request) {
  const record::Report report = readOnlyGame(request.language, request.arguments);
  return view::reviewView(
      request.language, engine().bots(report.record->setup.rules), report,
      request.arguments.value("chances", true) ? view::Depth::Whole : view::Depth::Points);
}

constexpr std::array kReviewCalls{
    Call{"botMove", botMove},
    Call{"grade", grade},
    Call{"review", review},
};

}  // namespace

std::span<const Call> reviewCalls() { return kReviewCalls; }

}  // namespace yams::wasm

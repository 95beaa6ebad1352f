// The bots' moves, and reviews.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/play/read_move.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/view/advice_view.hpp"
#include "core/view/review_view.hpp"
#include "wasm/javascript.hpp"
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

solver::Action readAction(text::Language language, const Rules& rules, const Json& given) {
  const auto move = play::moveFromJson(rules, given);
  if (!move) throw Rejection(text::describe(language, move.error()));
  if (const auto* keep = std::get_if<solver::Keep>(&*move)) return *keep;
  if (const auto* score = std::get_if<solver::Score>(&*move)) return *score;
  if (const auto* strike = std::get_if<solver::Strike>(&*move)) return *strike;
  if (const auto* call = std::get_if<solver::CallBox>(&*move)) return *call;
  throw Rejection(text::kMoveNotAllowed(language));
}

Json grade(const Request& request) {
  const AskedPosition asked = readAskedPosition(request);
  const solver::Action move =
      readAction(request.language, asked.rules, request.arguments.at("move"));
  const solver::TurnPlan plan(engine().worth(asked.rules), asked.position.sheet);
  // With real dice, whatever may be scored may be struck.
  const auto* strike = asked.position.trusted ? std::get_if<solver::Strike>(&move) : nullptr;
  const solver::Action listed = strike != nullptr ? solver::Score{strike->cell} : move;
  const std::vector<solver::Action> allowed = plan.actions(asked.position);
  if (std::find(allowed.begin(), allowed.end(), listed) == allowed.end()) {
    throw Rejection(text::kMoveNotAllowed(request.language));
  }
  return view::decisionView(request.language, asked.rules, judge(plan, asked.position, move));
}

Json review(const Request& request) {
  const record::Report report = readOnlyGame(request.language, request.arguments);
  return view::reviewView(
      request.language, engine().worth(report.record->setup.rules), report,
      request.arguments.value("chances", true) ? view::Chart::With : view::Chart::Without);
}

constexpr std::array kReviewCalls{
    Call{"botMove", botMove},
    Call{"grade", grade},
    Call{"review", review},
};

}  // namespace

std::span<const Call> reviewCalls() { return kReviewCalls; }

}  // namespace yams::wasm

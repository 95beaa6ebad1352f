// Play in the page. Nothing is kept between calls: a record and a move come in, and the next
// record goes out.
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/parse.hpp"
#include "core/game/daily.hpp"
#include "core/play/read_move.hpp"
#include "core/play/resume.hpp"
#include "core/text/move_text.hpp"
#include "core/text/seating.hpp"
#include "core/view/match_view.hpp"
#include "wasm/javascript.hpp"
#include "wasm/rules_calls.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

using text::Language;

constexpr text::Phrase kBadSeed =
    text::tr("A seed is a whole number from 0 to 18446744073709551615.");

const std::string& textOf(const Json& value) { return value.get_ref<const std::string&>(); }

Player playerOf(const Json& given) {
  Player player{textOf(given.at("name"))};
  if (const Json& level = given.at("bot"); !level.is_null()) {
    player.bot = botLevelWithId(textOf(level));
    if (!player.bot) throw Rejection("unknown bot: " + textOf(level));
  }
  return player;
}

std::optional<std::uint64_t> entropyOf(const Json& arguments) {
  if (!arguments.contains("entropy")) return std::nullopt;
  return entropyIn(arguments["entropy"]);
}

Match resumed(Language language, const record::Report& report) {
  auto match = play::resume(report);
  if (!match) throw Rejection(text::describe(language, report, match.error()));
  return *std::move(match);
}

Match matchOf(const Request& request) {
  return resumed(request.language, checkSource(request.arguments));
}

std::optional<Match> matchBeforeUndo(const Json& arguments) {
  if (!arguments.contains("redo") || arguments["redo"].is_null()) return std::nullopt;
  auto match = play::resume(record::check(textOf(arguments["redo"])));
  return match ? std::optional(*std::move(match)) : std::nullopt;
}

play::History historyOf(const Json& arguments) {
  play::History history;
  if (!arguments.contains("history") || arguments["history"].is_null()) return history;
  const Json& given = arguments["history"];
  for (const Json& text : given.at("earlier")) history.earlier.push_back(textOf(text));
  for (const Json& text : given.at("later")) history.later.push_back(textOf(text));
  return history;
}

template <class Value>
Value accepted(Language language, const Game& game, Result<Value, play::Refused> result) {
  if (!result) throw Rejection(text::describe(language, game, result.error()));
  return *std::move(result);
}

Json choices(const Request& request) { return view::choicesView(request.language); }

Json beginGame(const Request& request) {
  const Json& given = request.arguments;
  const Language language = request.language;
  Setup setup = play::newSetup(rulesGiven(language, given.at("rules")), textOf(given.at("date")),
                               entropyOf(given));
  if (const Json& seed = given.at("seed"); !seed.is_null()) {
    setup.seed = parseInteger<Seed>(textOf(seed));
    if (!setup.seed) throw Rejection(kBadSeed(language));
  }
  for (const Json& player : given.at("players")) {
    const auto reason = text::seatPlayer(language, playerOf(player), setup.players, nameKey);
    if (reason) throw Rejection(*reason);
  }
  if (given.value("daily", false)) setup = asDaily(std::move(setup));
  const auto error =
      setup.players.empty() ? play::SeatingError::PlayerCount : play::whyUnplayable(setup);
  if (error) throw Rejection(text::describe(language, *error));
  return view::stepView(language, play::LiveGame(Match(setup)));
}

Json resumeGame(const Request& request) {
  return view::stepView(request.language, play::LiveGame(matchOf(request)));
}

Json playMove(const Request& request) {
  const Language language = request.language;
  play::LiveGame live(matchOf(request), matchBeforeUndo(request.arguments),
                      historyOf(request.arguments));
  const play::Move move = accepted(
      language, live.game(), play::moveFromJson(live.game().rules(), request.arguments.at("move")));
  const play::Change change = accepted(language, live.game(), live.apply(move));
  return view::stepView(language, live, change);
}

Json correctionChoices(const Request& request) {
  const Match match = matchOf(request);
  const play::Correct draft =
      accepted(request.language, match.game(), play::draftFromJson(request.arguments));
  return view::correctionView(request.language, match, draft);
}

Json corrections(const Request& request) { return correctionChoices(request)["offers"]; }

Json summary(const Request& request) {
  const record::Report report = checkSource(request.arguments);
  resumed(request.language, report);
  return view::summaryView(request.language, report);
}

constexpr std::array kPlayCalls{
    Call{"choices", choices},
    Call{"begin", beginGame},
    Call{"resume", resumeGame},
    Call{"play", playMove},
    Call{"summary", summary},
    Call{"corrections", corrections},
    Call{"correctionChoices", correctionChoices},
};

}  // namespace

std::span<const Call> playCalls() { return kPlayCalls; }

}  // namespace yams::wasm

// Play in the page. Nothing is kept between calls: a record and a move come in, and the next
// record goes out.
#include <array>

#include <nlohmann/json.hpp>

#include "core/base/parse.hpp"
#include "core/record/write.hpp"
#include "core/text/finding_text.hpp"
#include "core/text/match_text.hpp"
#include "core/text/rules_text.hpp"
#include "core/text/seating.hpp"
#include "core/view/match_view.hpp"
#include "wasm/solving.hpp"

namespace yams::wasm {
namespace {

using text::Language;

constexpr text::Phrase kBadSeed{"A seed is a whole number from 0 to 18446744073709551615.",
                                "Une graine est un nombre entier de 0 à 18446744073709551615."};

const std::string& textOf(const Json& value) { return value.get_ref<const std::string&>(); }

void require(const std::optional<std::string>& objection) {
  if (objection) throw Rejection(*objection);
}

void require(Language language, std::optional<Refusal> refusal) {
  if (refusal) throw Rejection(std::string(text::describe(language, *refusal)));
}

Dice facesOf(Language language, const Json& faces) {
  const Dice dice = diceOf(faces);
  if (dice.size() != std::ssize(faces)) require(language, Refusal::NotFiveDice);
  return dice;
}

Box boxOf(Language language, const Json& id) {
  const auto box = boxWithId(textOf(id));
  if (!box) require(language, Refusal::BoxNotOnCard);
  return *box;
}

Player playerOf(const Json& given) {
  Player player{textOf(given.at("name"))};
  if (const Json& level = given.at("bot"); !level.is_null()) {
    player.bot = botLevelWithId(textOf(level));
    if (!player.bot) throw Rejection("unknown bot: " + textOf(level));
  }
  return player;
}

// As in the console, only a valid record goes on.
record::Report readGame(const Request& request) {
  record::Report report = checkSource(request.arguments);
  if (report.verdict != record::Verdict::Valid) {
    throw Rejection(text::firstError(request.language, report));
  }
  if (!report.judgement.finished) {
    require(text::whyUnplayable(request.language, report.record->setup));
  }
  return report;
}

Json stepOf(Language language, const Match& match, const std::string& said = {}) {
  Json step;
  step["record"] = record::write(match);
  step["match"] = view::matchView(language, match);
  step["said"] = said;
  return step;
}

// Returns what there is to say of the move.
std::string apply(Language language, Match& match, const Json& move) {
  if (move.contains("turn")) {
    const int turn = move.at("turn");
    require(language, match.correct(turn, facesOf(language, move.at("dice")),
                                    boxOf(language, move.at("box"))));
    return text::correctedText(language, match, turn);
  }
  if (move.contains("box")) {
    require(language, match.score(boxOf(language, move.at("box"))));
    return text::lastTurnText(language, match);
  }
  if (move.contains("keep")) {
    const Dice kept = facesOf(language, move.at("keep"));
    require(language, match.keep(kept));
    return text::keepText(language, match, kept);
  }
  if (move.contains("undo")) {
    require(language, match.undo());
    return text::undoneText(language, match);
  }
  require(language, match.enter(facesOf(language, move.at("dice"))));
  return {};
}

Json choices(const Request& request) { return view::choicesView(request.language); }

Json begin(const Request& request) {
  const Json& given = request.arguments;
  const Language language = request.language;
  Setup setup{.rules = &rulesNamed(given.at("rules")),
              .players = {},
              .code = std::string(text::kGameCode),
              .date = textOf(given.at("date"))};
  if (const Json& seed = given.at("seed"); !seed.is_null()) {
    setup.seed = parseInteger<Seed>(textOf(seed));
    if (!setup.seed) throw Rejection(kBadSeed(language));
  }
  for (const Json& player : given.at("players")) {
    require(text::seatPlayer(language, playerOf(player), setup.players));
  }
  if (setup.players.empty()) throw Rejection(text::wrongPlayerCount(language));
  require(text::whyUnplayable(language, setup));
  return stepOf(language, Match(setup));
}

Json resume(const Request& request) {
  return stepOf(request.language, record::replay(readGame(request)));
}

Json play(const Request& request) {
  Match match = record::replay(readGame(request));
  require(text::whyUnplayable(request.language, match.setup()));
  const std::string said = apply(request.language, match, request.arguments.at("move"));
  return stepOf(request.language, match, said);
}

Json corrections(const Request& request) {
  return view::correctionsView(record::replay(readGame(request)), request.arguments.at("turn"),
                               facesOf(request.language, request.arguments.at("dice")));
}

Json summary(const Request& request) {
  return view::summaryView(request.language, readGame(request));
}

constexpr std::array kCalls{
    Call{"choices", choices}, Call{"begin", begin},     Call{"resume", resume},
    Call{"play", play},       Call{"summary", summary}, Call{"corrections", corrections},
};

}  // namespace

std::span<const Call> playCalls() { return kCalls; }

}  // namespace yams::wasm

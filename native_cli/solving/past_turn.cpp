#include "native_cli/solving/past_turn.hpp"

#include <algorithm>

#include "core/base/parse.hpp"
#include "core/text/game_text.hpp"
#include "native_cli/system/name_key.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNameAPlayer = text::tr("name one of the players: {0}.");
constexpr text::Phrase kRoundNotPlayed = text::tr("{0} has not played that round.");
constexpr text::Phrase kRoundWithoutDice = text::tr("that turn was written without its dice.");
constexpr text::Phrase kNoSuchRoll = text::tr("that turn has no such roll.");

[[noreturn]] void rejectPlayer(const Call& call, const Match& match) {
  const auto names = text::displayNames(call.language(), match.setup().players);
  call.reject(kPlayerOfGame, kNameAPlayer(call.language(), text::listOf(call.language(), names)));
}

}  // namespace

std::optional<Seat> seatAsked(const Call& call, const Match& match) {
  const std::optional<std::string> asked = call.text(kPlayerOfGame);
  if (!asked) return std::nullopt;
  const auto names = text::displayNames(call.language(), match.setup().players);
  for (Seat seat = 0; seat < std::ssize(names); ++seat) {
    if (nameKey(names[seat]) == nameKey(*asked)) return seat;
  }
  const int number = parseInteger<int>(*asked).value_or(0);
  if (number < 1 || number > std::ssize(names)) rejectPlayer(call, match);
  return number - 1;
}

PastTurn pastTurnAsked(const Call& call, const Match& match) {
  const text::Language language = call.language();
  const Game& game = match.game();
  const int round = *call.integer(kPastRound, 1, game.rules().roundCount()) - 1;
  const std::optional<Seat> named = seatAsked(call, match);
  if (!named && game.playerCount() > 1) rejectPlayer(call, match);
  const Seat seat = named.value_or(0);
  const auto turns = game.turns();
  const auto turn = std::find_if(turns.begin(), turns.end(), [&](const Turn& played) {
    return played.seat == seat && played.round == round;
  });
  if (turn == turns.end()) {
    const auto names = text::displayNames(language, match.setup().players);
    call.reject(kPastRound, kRoundNotPlayed(language, names[seat]));
  }
  PastTurn past{seat, round, solver::choicesIn(game, static_cast<int>(turn - turns.begin()))};
  if (past.choices.empty()) call.reject(kPastRound, kRoundWithoutDice(language));
  if (const auto roll = call.integer(kPastRoll, 1, kMaxRolls)) {
    std::erase_if(past.choices, [&](const solver::PastChoice& choice) {
      return kMaxRolls - choice.situation.position.rerolls != *roll;
    });
    if (past.choices.empty()) call.reject(kPastRoll, kNoSuchRoll(language));
  }
  return past;
}

}  // namespace yams::cli

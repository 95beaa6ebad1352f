#include "core/play/people.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/play/seating.hpp"

namespace yams::play {
namespace {

// The name as it is kept, if one more player may take it beside these.
Result<std::string, Refused> freeName(const std::vector<Player>& others, std::string_view typed) {
  std::string name = decode(trimmed(typed)).utf8;
  if (tidyName(name).empty()) return Refused{MoveError::NoNameGiven};
  if (const auto error = whyNotSeated(others, name)) {
    return Refused{error == SeatingError::NameTooLong ? MoveError::NameTooLong
                                                      : MoveError::TableFull};
  }
  if (isNameInUse(others, name, tidyName)) return Refused{MoveError::NameInUse, name};
  return name;
}

std::optional<Refused> whyNoSeat(const Match& match, Seat seat) {
  if (seat >= 0 && seat < match.game().playerCount()) return std::nullopt;
  return Refused{MoveError::UnknownPlayer, std::to_string(seat + 1)};
}

std::optional<Refused> whyNobodyComesOrGoes(const Match& match) {
  if (!match.hasRealDice()) return Refused{MoveError::NeedsRealDice};
  if (match.game().finished()) return Refused{Refusal::GameOver};
  return std::nullopt;
}

Result<Change, Refused> changePresence(Match& match, Seat seat, Presence now) {
  Game game = match.game();
  // One who left may still fill their card once the others have.
  const bool reopens = now == Presence::Present && match.hasRealDice() && !game.stopped();
  if (const auto refused = whyNobodyComesOrGoes(match); refused && !reopens) return *refused;
  if (const auto refused = whyNoSeat(match, seat)) return *refused;

  const auto refuse = [&](MoveError error) { return Refused{error, match.player(seat).name}; };
  const Presence before = game.card(seat).presence();
  if (now == Presence::Present) {
    if (before == now) return refuse(MoveError::IsPresent);
  } else {
    if (before == Presence::Left) return refuse(MoveError::HasLeft);
    if (before == now) return refuse(MoveError::IsAway);
    if (game.turnsOf(seat) == game.rules().roundCount()) return refuse(MoveError::CardFull);
  }
  game.setPresence(seat, now);
  if (now == Presence::Away && game.seat() == seat) return refuse(MoveError::NobodyElse);
  match = Match(match.setup(), std::move(game));
  return Change{PresenceChanged{seat, now}};
}

}  // namespace

Result<Change, Refused> changePeople(Match& match, const Rename& rename) {
  if (const auto refused = whyNoSeat(match, rename.seat)) return *refused;
  Setup setup = match.setup();
  std::vector<Player> others = setup.players;
  others.erase(others.begin() + rename.seat);
  const auto name = freeName(others, rename.name);
  if (!name) return name.error();
  Renamed renamed{rename.seat, std::exchange(setup.players[rename.seat].name, *name)};
  match = Match(std::move(setup), match.game());
  return Change{std::move(renamed)};
}

Result<Change, Refused> changePeople(Match& match, const Join& join) {
  if (const auto refused = whyNobodyComesOrGoes(match)) return *refused;
  Setup setup = match.setup();
  const auto name = freeName(setup.players, join.name);
  if (!name) return name.error();
  setup.players.push_back({*name});
  Game game = match.game();
  game.addPlayer();
  match = Match(std::move(setup), std::move(game));
  return Change{Joined{match.game().playerCount() - 1}};
}

Result<Change, Refused> changePeople(Match& match, const Leave& leave) {
  return changePresence(match, leave.seat, Presence::Left);
}

Result<Change, Refused> changePeople(Match& match, const Skip& skip) {
  return changePresence(match, skip.seat.value_or(match.game().seat()), Presence::Away);
}

Result<Change, Refused> changePeople(Match& match, const Back& back) {
  return changePresence(match, back.seat, Presence::Present);
}

Result<Change, Refused> changePeople(Match& match, const Finish&) {
  if (const auto refused = whyNobodyComesOrGoes(match)) return *refused;
  Game game = match.game();
  game.setStopped(true);
  match = Match(match.setup(), std::move(game));
  return Change{Stopped{}};
}

}  // namespace yams::play

#include "core/play/table.hpp"

#include <algorithm>
#include <utility>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/play/read_move.hpp"
#include "core/play/words.hpp"
#include "core/rules/box_names.hpp"

namespace yams::play {
namespace {

bool isOfATurn(std::optional<Verb> verb) {
  return verb == Verb::Keep || verb == Verb::Roll || verb == Verb::Score || verb == Verb::Strike ||
         verb == Verb::Call;
}

}  // namespace

std::string_view idOf(TableStatus status) {
  switch (status) {
    case TableStatus::Open: return "open";
    case TableStatus::Playing: return "playing";
    case TableStatus::Finished: return "finished";
  }
  return {};
}

std::optional<std::string> lineOf(const Rules& rules, const Move& move) {
  if (const auto* keep = std::get_if<Keep>(&move))
    return "keep " + keep->dice.sorted().toString("");
  if (const auto* score = std::get_if<Score>(&move)) return "score " + keyOf(rules, score->cell);
  if (const auto* strike = std::get_if<Strike>(&move))
    return "strike " + keyOf(rules, strike->cell);
  if (const auto* call = std::get_if<CallBox>(&move)) return "call " + keyOf(rules, call->cell);
  return std::nullopt;
}

std::string tableLineOf(std::string_view typed) {
  std::string_view rest = trimmed(typed);
  const std::string word = folded(takeWord(rest));
  if (word == "commencer" && rest.empty()) return "start";
  if (verbNamed(word) == Verb::Leave && rest.empty()) return "leave";
  if (word == "remove" || word == "retirer") return "remove " + std::string(rest);
  return std::string(typed);
}

std::optional<Seat> hostOf(const Game& game) {
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    if (!game.card(seat).hasLeft()) return seat;
  }
  return std::nullopt;
}

Table::Table(Setup setup, const std::string& secret) : setup_(std::move(setup)) {
  setup_.draw = Draw{commitmentTo(secret), secret};
}

TableStatus Table::status() const {
  if (live_ && game().finished()) return TableStatus::Finished;
  return setup_.seed ? TableStatus::Playing : TableStatus::Open;
}

std::optional<Seat> Table::seatWith(std::string_view nonce) const {
  const std::vector<std::string>& nonces = setup_.draw->nonces;
  const auto found = std::find(nonces.begin(), nonces.end(), nonce);
  if (found == nonces.end() || status() == TableStatus::Finished) return std::nullopt;
  return static_cast<Seat>(found - nonces.begin());
}

Seat Table::sit(Player player, std::string nonce) {
  setup_.players.push_back(std::move(player));
  setup_.draw->nonces.push_back(std::move(nonce));
  Game larger = live_ ? game() : Game(setup_.rules, 1);
  if (live_) larger.addPlayer();
  goOnWith(std::move(larger));
  return game().playerCount() - 1;
}

Table::Outcome Table::apply(Seat sender, std::string_view line, bool hostIsSilent) {
  std::string_view rest = trimmed(line);
  const std::string word = folded(takeWord(rest));
  if (isOfATurn(verbNamed(word))) return playTurn(sender, line);
  if (word == "remove") return remove(sender, rest, hostIsSilent);
  if (word == "start" && rest.empty()) return start(sender);
  if (word == "leave" && rest.empty()) return leave(sender);
  if (word != "rematch" || !rest.empty()) return TableRefusal{NotATableMove::Unknown};
  if (status() != TableStatus::Finished) return TableRefusal{NotAllowed::NotOver};
  return std::exchange(hasRematch_, true) ? TableEffect::None : TableEffect::Rematch;
}

std::optional<Match> Table::shown() const {
  if (!live_) return std::nullopt;
  Setup setup = setup_;
  if (status() == TableStatus::Finished) {
    setup.seed = seedOf(*setup.draw);  // All may have left before the start.
  } else {
    setup.seed.reset();
    setup.draw = Draw{commitment()};
  }
  return Match(std::move(setup), game());
}

Table::Outcome Table::start(Seat sender) {
  if (hostOf(game()) != sender) return TableRefusal{NotAllowed::NotHost};
  if (status() != TableStatus::Open) return TableRefusal{NotAllowed::HasBegun};
  setup_.seed = seedOf(*setup_.draw);
  goOnWith(game());
  return TableEffect::Changed;
}

Table::Outcome Table::remove(Seat sender, std::string_view number, bool hostIsSilent) {
  if (game().card(sender).hasLeft()) return TableRefusal{NotAllowed::HasLeft};
  if (status() == TableStatus::Finished) return TableRefusal{NotAllowed::IsOver};
  const Seat player = std::max(parseInteger<int>(number).value_or(0), 0) - 1;
  if (const std::optional<Seat> host = hostOf(game()); sender != host) {
    if (player != host) return TableRefusal{NotAllowed::NotHost};
    if (!hostIsSilent) return TableRefusal{NotAllowed::HostIsActive};
  }
  if (player < 0 || player >= game().playerCount() || game().card(player).hasLeft()) {
    return TableRefusal{NotATableMove::NoSuchPlayer};
  }
  return leave(player);
}

// The record of a finished game never changes.
Table::Outcome Table::leave(Seat player) {
  if (status() == TableStatus::Finished || game().card(player).hasLeft()) return TableEffect::None;
  Game smaller = game();
  smaller.setPresence(player, Presence::Left);
  goOnWith(std::move(smaller));
  return TableEffect::Changed;
}

Table::Outcome Table::playTurn(Seat sender, std::string_view line) {
  if (status() == TableStatus::Open) return TableRefusal{NotAllowed::NotBegun};
  if (status() == TableStatus::Finished) return TableRefusal{NotAllowed::IsOver};
  if (game().card(sender).hasLeft()) return TableRefusal{NotAllowed::HasLeft};
  if (game().seat() != sender) return TableRefusal{NotAllowed::NotTheirTurn};
  const auto move = moveFromWords(live_->match(), line);
  if (!move) return TableRefusal{move.error()};
  const auto change = live_->apply(*move);
  if (!change) return TableRefusal{change.error()};
  return TableEffect::Changed;
}

void Table::goOnWith(Game next) { live_.emplace(Match(setup_, std::move(next))); }

}  // namespace yams::play

#include "core/text/table_text.hpp"

#include "core/text/move_text.hpp"

namespace yams::text {
namespace {

using play::Foul;
using play::NotAllowed;
using play::NotATableMove;

constexpr Phrase kServerLied = tr("This table’s server cannot be trusted. {0}");

Phrase phraseOf(NotAllowed reason) {
  switch (reason) {
    case NotAllowed::HasBegun: return tr("The game has already begun.");
    case NotAllowed::NotBegun: return tr("The host has not started the game yet.");
    case NotAllowed::IsOver: return tr("This table’s game is over.");
    case NotAllowed::NotOver: return tr("A rematch must wait for the end of the game.");
    case NotAllowed::NotHost: return tr("Only the host may do that.");
    case NotAllowed::HostIsActive:
      return tr("The host can be removed only once the table has been still for a while.");
    case NotAllowed::NotTheirTurn: return tr("It is not your turn.");
    case NotAllowed::HasLeft: break;
  }
  return tr("You are no longer in this game.");
}

Phrase phraseOf(NotATableMove reason) {
  if (reason == NotATableMove::NoSuchPlayer) {
    return tr("Give the number of a player who is still in the game, as in \"remove 2\".");
  }
  return tr(
      "At a table, the moves are start, keep, score, call, strike, leave, remove and rematch. "
      "There is no hint and no undo.");
}

Phrase phraseOf(Foul foul) {
  switch (foul) {
    case Foul::OtherCommitment: return tr("It has changed the draw that it promised.");
    case Foul::InvalidRecord: return tr("It has sent a game that breaks the rules.");
    case Foul::OtherPast: return tr("It has changed what was already played.");
    case Foul::BadDraw: return tr("The draw that it revealed is not the one that it promised.");
    case Foul::OtherNonce: return tr("It has left your share out of the draw.");
    case Foul::OtherDice: break;
  }
  return tr("It has shown other dice than the draw gives.");
}

}  // namespace

std::string describe(Language language, const play::TableRefusal& refusal) {
  if (const auto* reason = std::get_if<NotAllowed>(&refusal)) return phraseOf(*reason)(language);
  if (const auto* reason = std::get_if<NotATableMove>(&refusal)) return phraseOf(*reason)(language);
  return describe(language, std::get<play::Refused>(refusal));
}

std::string narrateLatest(Language language, const Setup& setup,
                          std::span<const play::Change> changes) {
  if (changes.empty()) return {};
  std::string before;
  for (const play::Change& change : changes.first(changes.size() - 1)) {
    if (std::holds_alternative<play::Scored>(change))
      before = narrate(language, setup, change) + ' ';
  }
  const bool isScore = std::holds_alternative<play::Scored>(changes.back());
  return (isScore ? "" : before) + narrate(language, setup, changes.back());
}

std::string describe(Language language, Foul foul) {
  return kServerLied(language, phraseOf(foul)(language));
}

}  // namespace yams::text

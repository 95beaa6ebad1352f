#include "core/text/situation_text.hpp"

#include "core/text/review_text.hpp"

namespace yams::text {
namespace {

constexpr Phrase kOwnSeat = tr("You");
constexpr Phrase kOnlyRival = tr("Rival");
constexpr Phrase kNthRival = tr("Rival {0}");
constexpr Phrase kEndedTurn = tr("{0}, with {1}: {2}.");
constexpr Phrase kCardIsFull = tr("The card is full, with {0} points.");
constexpr Phrase kOwnWin = tr("You win, {0} to {1}.");
constexpr Phrase kOwnLoss = tr("You lose, {0} to {1}.");
constexpr Phrase kOwnTie = tr("It is a tie, at {0} points.");

}  // namespace

std::vector<Player> playersOf(Language language, int count, Seat own) {
  std::vector<Player> players;
  for (int rival = 1; rival < count; ++rival) {
    players.push_back({count == 2 ? kOnlyRival(language) : kNthRival(language, rival)});
  }
  players.insert(players.begin() + own, {kOwnSeat(language)});
  return players;
}

std::string narrate(Language language, const Rules& rules, const std::string& name,
                    const solver::EndedTurn& turn) {
  return kEndedTurn(language, name, turn.position.dice.toString(" "),
                    labelOf(language, rules, turn.position, turn.action));
}

std::string resultFor(Language language, const Scoreboard& board, Seat own) {
  const int total = board.cards()[own].total();
  if (board.playerCount() == 1) return kCardIsFull(language, total);
  const std::vector<Standing> places = ranking(board.cards());
  const int rival = places[places.front().seat == own ? 1 : 0].total;
  if (total == rival) return kOwnTie(language, total);
  return (total > rival ? kOwnWin : kOwnLoss)(language, total, rival);
}

}  // namespace yams::text

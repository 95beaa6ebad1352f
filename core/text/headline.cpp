// The one sentence that sums a game up. The winner's margin over the runner-up is what the dice
// gave them more, plus what their decisions lost less.
#include <algorithm>
#include <cmath>

#include "core/text/game_text.hpp"
#include "core/text/review_text.hpp"

namespace yams::text {
namespace {

using solver::PlayerReview;

constexpr Phrase kNoTurn = tr("There is no turn to review.");
constexpr Counted kPoints = plural("{0} point", "{0} points");

// How it ended, or stands: the leaders, then their score or margin.
struct Result {
  Phrase finished;
  Phrase unfinished;
};
constexpr Result kScored{tr("{0} scored {1}"), tr("{0} is on course for {1}")};
constexpr Result kWon{tr("{0} won by {1}"), tr("{0} is on course to win by {1}")};
constexpr Result kTied{tr("{0} tied with {1}"), tr("{0} are level, on course for {1}")};

// Why: each goes on from the result, which is {0}.
constexpr Phrase kSoloLucky = tr("{0}: the dice gave {1}, and decisions cost {2}.");
constexpr Phrase kSoloUnlucky = tr("{0}: the dice took away {1}, and decisions cost {2}.");
constexpr Phrase kEqualLuck = tr("{0}, and the dice favoured no one.");
constexpr Phrase kFavoured = tr("{0}, though the dice favoured {1} by {2}.");
constexpr Phrase kSomeLuck = tr("{0}; the dice gave {1} of them.");
constexpr Phrase kAllLuck = tr("{0}, all thanks to the dice.");
constexpr Phrase kInGameEndedEarly = tr("{0}, in a game that was ended early.");
constexpr Phrase kOutplayed = tr("{0}, but {1} played better: the dice were worth {2}.");

int rounded(double points) { return static_cast<int>(std::lround(points)); }

class Headline {
 public:
  Headline(Language language, const solver::Review& review, std::span<const std::string> names)
      : language_(language), review_(&review), names_(names) {}

  std::string solo(Seat seat) const {
    const int luck = rounded(player(seat).luck);
    const std::string result = say(kScored, names_[seat], rounded(player(seat).total));
    return (luck >= 0 ? kSoloLucky : kSoloUnlucky)(language_, result, std::abs(luck),
                                                   rounded(player(seat).lost));
  }

  std::string win(Seat first, Seat second) const {
    const int margin = leadOf(first, second);
    const int luck = rounded(player(first).luck - player(second).luck);
    const std::string result = say(kWon, names_[first], margin);
    // Part of the margin then comes from which boxes each had left.
    if (player(first).cutShort || player(second).cutShort)
      return kInGameEndedEarly(language_, result);
    if (luck < 0) return kFavoured(language_, result, names_[second], -luck);
    if (luck == 0) return kEqualLuck(language_, result);
    if (luck < margin) return kSomeLuck(language_, result, luck);
    if (luck == margin) return kAllLuck(language_, result);
    return kOutplayed(language_, result, names_[second], luck);
  }

  std::string tie(Seat first, std::span<const Seat> seats) const {
    std::vector<std::string> level;
    Seat luckiest = first;
    double leastLuck = player(first).luck;
    for (const Seat seat : seats) {
      if (leadOf(first, seat) > 0) continue;
      level.push_back(names_[seat]);
      if (player(seat).luck > player(luckiest).luck) luckiest = seat;
      leastLuck = std::min(leastLuck, player(seat).luck);
    }
    const std::string result = say(kTied, listOf(language_, level), rounded(player(first).total));
    const int luck = rounded(player(luckiest).luck - leastLuck);
    if (luck == 0) return kEqualLuck(language_, result);
    return kFavoured(language_, result, names_[luckiest], luck);
  }

  int leadOf(Seat seat, Seat over) const {
    return rounded(player(seat).total - player(over).total);
  }

 private:
  const PlayerReview& player(Seat seat) const { return review_->players[seat]; }

  std::string say(const Result& result, const std::string& who, int points) const {
    const Phrase& phrase = review_->finished ? result.finished : result.unfinished;
    return phrase(language_, who, kPoints(language_, points));
  }

  Language language_;
  const solver::Review* review_;
  std::span<const std::string> names_;
};

// Those who can win, best first, and by seat among equals. One who left can only if all did.
std::vector<Seat> contendersOf(const solver::Review& review) {
  const auto& players = review.players;
  const bool allLeft =
      std::all_of(players.begin(), players.end(), [](auto& one) { return one.left; });
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < std::ssize(players); ++seat) {
    if (players[seat].left && !allLeft) continue;
    const auto isBehind = [&](Seat other) { return players[other].total < players[seat].total; };
    seats.insert(std::find_if(seats.begin(), seats.end(), isBehind), seat);
  }
  return seats;
}

}  // namespace

std::string headline(Language language, const solver::Review& review,
                     std::span<const std::string> names) {
  if (review.turns.empty()) return kNoTurn(language);
  const Headline words(language, review, names);
  const std::vector<Seat> seats = contendersOf(review);
  if (seats.size() == 1) return words.solo(seats[0]);
  return words.leadOf(seats[0], seats[1]) > 0 ? words.win(seats[0], seats[1])
                                              : words.tie(seats[0], seats);
}

}  // namespace yams::text

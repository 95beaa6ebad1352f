// The one sentence that sums a game up. The winner's margin over the runner-up is what the dice
// gave them more, plus what their decisions lost less.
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
constexpr Phrase kOutplayed = tr("{0}, but {1} played better: the dice were worth {2}.");

int rounded(double points) { return static_cast<int>(std::lround(points)); }

class Headline {
 public:
  Headline(Language language, const solver::Review& review, std::span<const std::string> names)
      : language_(language), review_(&review), names_(names) {}

  std::string solo() const {
    const int luck = rounded(player(0).luck);
    const std::string result = say(kScored, names_[0], rounded(player(0).total));
    return (luck >= 0 ? kSoloLucky : kSoloUnlucky)(language_, result, std::abs(luck),
                                                   rounded(player(0).lost));
  }

  std::string win(Seat first, Seat second) const {
    const int margin = leadOf(first, second);
    const int luck = rounded(player(first).luck - player(second).luck);
    const std::string result = say(kWon, names_[first], margin);
    if (luck < 0) return kFavoured(language_, result, names_[second], -luck);
    if (luck == 0) return kEqualLuck(language_, result);
    if (luck < margin) return kSomeLuck(language_, result, luck);
    if (luck == margin) return kAllLuck(language_, result);
    return kOutplayed(language_, result, names_[second], luck);
  }

  std::string tie(Seat first) const {
    std::vector<std::string> level;
    Seat luckiest = first;
    double leastLuck = player(first).luck;
    for (Seat seat = 0; seat < std::ssize(names_); ++seat) {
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

}  // namespace

std::string headline(Language language, const solver::Review& review,
                     std::span<const std::string> names) {
  if (review.turns.empty()) return kNoTurn(language);
  const Headline words(language, review, names);
  if (names.size() == 1) return words.solo();

  // Of equal totals, the first seat leads.
  const auto bestBut = [&](Seat other) {
    Seat best = other == 0 ? 1 : 0;
    for (Seat seat = 0; seat < std::ssize(names); ++seat) {
      if (seat != other && review.players[seat].total > review.players[best].total) best = seat;
    }
    return best;
  };
  const Seat first = bestBut(-1);
  const Seat second = bestBut(first);
  return words.leadOf(first, second) > 0 ? words.win(first, second) : words.tie(first);
}

}  // namespace yams::text

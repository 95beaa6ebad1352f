#include "core/record/identity.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/record/verify_cell.hpp"

namespace yams::record {
namespace {

// Two games of real dice all but never begin with this many equal turns.
constexpr int kTellingTurns = 2;

// An id this long was drawn at random. A shorter one may be a count that starts again.
constexpr std::size_t kTellingIdSize = 16;

int numberOf(const Dice& dice) {
  int number = 0;
  for (const Face face : dice.sorted()) number = 10 * number + face;
  return number;
}

int numberOf(Cell cell, Mark mark) {
  return 1 + indexOf(cell.box) + kMaxBoxes * (2 * cell.column + (mark == Mark::Struck ? 1 : 0));
}

int cellNumberOf(const ClaimedTurn& claim, const Rules& rules) {
  Findings ignored;
  const std::optional<Cell> cell = cellOf(claim, rules, ignored);
  return cell ? numberOf(*cell, claim.mark) : 0;
}

int diceNumberOf(const ClaimedTurn& claim, const Record& record) {
  if (claim.dice.value) return numberOf(*claim.dice.value);
  if (!claim.dice.absent() || !record.isLoose()) return 0;
  if (claim.mark == Mark::Struck) return -1;
  return claim.score.value >= 0 ? -2 - std::min(*claim.score.value, 2 * kMaxPoints) : 0;
}

std::vector<Identity::Turn> turnsOf(const Record& record) {
  std::vector<Identity::Turn> turns;
  for (const ClaimedRound& round : record.rounds) {
    for (const std::optional<ClaimedTurn>& claim : round.turns) {
      Identity::Turn& turn = turns.emplace_back();
      if (claim) turn = {diceNumberOf(*claim, record), cellNumberOf(*claim, record.setup.rules)};
    }
  }
  while (!turns.empty() && turns.back() == Identity::Turn{}) turns.pop_back();
  return turns;
}

std::vector<int> endedOf(const Judgement& judgement) {
  std::vector<int> ended{judgement.stopped ? 1 : 0};
  for (const ScoreCard& card : judgement.cards) ended.push_back(card.hasLeft() ? 1 : 0);
  return ended;
}

// The same turns, at a table that more players have joined.
Identity widened(const Identity& identity, int playerCount) {
  Identity wide = identity;
  wide.turns.clear();
  for (int i = 0; i < std::ssize(identity.turns); ++i) {
    wide.turns.resize(i / identity.playerCount * playerCount + i % identity.playerCount);
    wide.turns.push_back(identity.turns[i]);
  }
  return wide;
}

std::ptrdiff_t playedIn(const Identity& identity) {
  return std::ssize(identity.turns) -
         std::count(identity.turns.begin(), identity.turns.end(), Identity::Turn{});
}

std::vector<int> pendingOf(const Hand& hand, bool seeded) {
  std::vector<int> rolls;
  for (const Roll& roll : hand.rolls()) rolls.push_back(numberOf(roll.dice));
  if (rolls.empty() && !hand.empty()) rolls.push_back(numberOf(hand.dice()));
  // A seed makes the first roll by itself, whether the record shows it or not.
  if (seeded && !rolls.empty()) rolls.erase(rolls.begin());
  return rolls;
}

// How the moves of one record stand to those of another.
struct Overlap {
  bool hasMore = false;
  bool hasLess = false;

  void compare(int ours, int theirs) {
    hasMore = hasMore || (ours != 0 && ours != theirs);
    hasLess = hasLess || (theirs != 0 && ours != theirs);
  }

  Relation relation() const {
    if (hasMore) return hasLess ? Relation::Diverged : Relation::Later;
    return hasLess ? Relation::Earlier : Relation::Same;
  }
};

template <class Item>
Item itemOrBlank(const std::vector<Item>& items, std::size_t index) {
  return index < items.size() ? items[index] : Item{};
}

Relation relateMoves(const Identity& a, const Identity& b) {
  Overlap overlap;
  for (std::size_t i = 0; i < std::max(a.turns.size(), b.turns.size()); ++i) {
    overlap.compare(itemOrBlank(a.turns, i).dice, itemOrBlank(b.turns, i).dice);
    overlap.compare(itemOrBlank(a.turns, i).cell, itemOrBlank(b.turns, i).cell);
    if (overlap.relation() == Relation::Diverged) break;
  }
  if (playedIn(a) != playedIn(b) || overlap.relation() == Relation::Diverged)
    return overlap.relation();

  // Who came and went tells only between copies with as many turns, since one who left may be back.
  // Each of these may clear the table of its dice.
  Overlap people{a.playerCount > b.playerCount, a.playerCount < b.playerCount};
  for (int i = 0; i <= kMaxPlayers; ++i)
    people.compare(itemOrBlank(a.ended, i), itemOrBlank(b.ended, i));
  if (people.relation() != Relation::Same) {
    return Overlap{overlap.hasMore || people.hasMore, overlap.hasLess || people.hasLess}.relation();
  }
  for (int roll = 0; roll < kMaxRolls; ++roll) {
    overlap.compare(itemOrBlank(a.pending, roll), itemOrBlank(b.pending, roll));
  }
  overlap.compare(a.called, b.called);
  return overlap.relation();
}

// Whether they have too many turns in common for chance: their first ones, or half of them.
bool shareTurns(const Identity& a, const Identity& b) {
  const int compared = static_cast<int>(std::min(a.turns.size(), b.turns.size()));
  int equal = 0;
  for (int i = 0; i < compared; ++i) {
    if (a.turns[i] == b.turns[i] && a.turns[i].dice != 0) ++equal;
    if (equal == kTellingTurns && i + 1 == kTellingTurns) return true;
  }
  return equal > 0 && 2 * equal >= compared;
}

bool haveSameId(const Identity& a, const Identity& b) { return !a.id.empty() && a.id == b.id; }

}  // namespace

std::string newGameId(std::uint64_t entropy) { return fmt::format("{:016x}", entropy); }

Identity identityOf(const Report& report, NameKey nameKey) {
  const Setup& setup = report.record->setup;
  const std::string occasion = setup.code + '\0' + setup.date;
  std::string heading = occasion;
  for (const Player& player : setup.players) heading += '\0' + nameKey(player.name);
  const std::optional<Cell>& called = report.judgement.called;
  return {.id = setup.id,
          .heading = std::move(heading),
          .rules = setup.rules,
          .playerCount = static_cast<int>(setup.players.size()),
          .seed = setup.seed,
          .turns = turnsOf(*report.record),
          .pending = pendingOf(report.judgement.pending, setup.seed.has_value()),
          .called = called ? numberOf(*called, Mark::Scored) : 0,
          .occasion = occasion,
          .ended = endedOf(report.judgement)};
}

std::string_view idOf(Relation relation) {
  switch (relation) {
    case Relation::Other: return "other";
    case Relation::Diverged: return "diverged";
    case Relation::Later: return "later";
    case Relation::Earlier: return "earlier";
    case Relation::Same: return "same";
  }
  return {};
}

Relation relate(const Identity& record, const Identity& other) {
  const bool bothSeeded = record.seed && other.seed;
  if (bothSeeded && record.seed != other.seed) return Relation::Other;
  const bool sameId = haveSameId(record, other);
  if (!sameId && !record.id.empty() && !other.id.empty()) return Relation::Other;
  const bool sameHeading = record.heading == other.heading;
  if (!sameId && !sameHeading) return Relation::Other;
  if (record.rules != other.rules) return Relation::Other;

  // Neither sign is proof alone. A family plays twice in an evening, and another program may give
  // each of its games the id 1. So one of them needs the seed or the dice to bear it out.
  const bool idTells =
      sameId && record.occasion == other.occasion && record.id.size() >= kTellingIdSize;
  if (record.playerCount != other.playerCount) {
    const int count = std::max(record.playerCount, other.playerCount);
    return idTells ? relateMoves(widened(record, count), widened(other, count)) : Relation::Other;
  }
  const Relation moves = relateMoves(record, other);
  if (idTells || bothSeeded || shareTurns(record, other)) return moves;
  // A game of real dice that has not begun has nothing more to be known by, and nothing to lose.
  const bool mayHaveGoneOn = sameHeading && record.seed == other.seed;
  return mayHaveGoneOn && moves != Relation::Diverged ? moves : Relation::Other;
}

std::optional<Relative> GameIndex::closestTo(const Identity& identity) const {
  std::optional<Relative> closest;
  for (const std::string* key : {&identity.id, &identity.heading}) {
    const auto candidates = byKey_.find(*key);
    if (candidates == byKey_.end()) continue;
    for (const int index : candidates->second) {
      if (!games_[index]) continue;
      const Relation relation = relate(identity, *games_[index]);
      if (relation > (closest ? closest->relation : Relation::Other)) {
        closest = Relative{index, relation, haveSameId(identity, *games_[index])};
      }
    }
  }
  return closest;
}

std::optional<Relative> GameIndex::add(Identity identity) {
  const std::optional<Relative> closest = closestTo(identity);
  if (closest && closest->relation > Relation::Later) {
    games_.emplace_back();
    return closest;
  }
  if (closest && closest->relation == Relation::Later) games_[closest->index].reset();
  for (const std::string* key : {&identity.id, &identity.heading}) {
    if (!key->empty()) byKey_[*key].push_back(static_cast<int>(games_.size()));
  }
  games_.emplace_back(std::move(identity));
  return closest;
}

}  // namespace yams::record

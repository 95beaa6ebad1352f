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

std::vector<Identity::Turn> turnsOf(const Record& record) {
  std::vector<Identity::Turn> turns;
  for (const ClaimedRound& round : record.rounds) {
    for (const std::optional<ClaimedTurn>& claim : round.turns) {
      Identity::Turn turn;
      if (claim && claim->dice.value) turn.dice = numberOf(*claim->dice.value);
      if (claim) turn.cell = cellNumberOf(*claim, record.setup.rules);
      turns.push_back(turn);
    }
  }
  while (!turns.empty() && turns.back() == Identity::Turn{}) turns.pop_back();
  return turns;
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
  for (int roll = 0; roll < kMaxRolls && a.turns.size() == b.turns.size(); ++roll) {
    overlap.compare(itemOrBlank(a.pending, roll), itemOrBlank(b.pending, roll));
  }
  if (a.turns.size() == b.turns.size()) overlap.compare(a.called, b.called);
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
  std::string heading = setup.code + '\0' + setup.date;
  for (const Player& player : setup.players) heading += '\0' + nameKey(player.name);
  const std::optional<Cell>& called = report.judgement.called;
  return {.id = setup.id,
          .heading = std::move(heading),
          .rules = setup.rules,
          .playerCount = static_cast<int>(setup.players.size()),
          .seed = setup.seed,
          .turns = turnsOf(*report.record),
          .pending = pendingOf(report.judgement.pending, setup.seed.has_value()),
          .called = called ? numberOf(*called, Mark::Scored) : 0};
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
  if (record.playerCount != other.playerCount || record.rules != other.rules)
    return Relation::Other;

  // Neither sign is proof alone. A family plays twice in an evening, and another program may give
  // each of its games the id 1. So one of them needs the seed or the dice to bear it out.
  const Relation moves = relateMoves(record, other);
  const bool idTells = sameId && sameHeading && record.id.size() >= kTellingIdSize;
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

#include "core/record/clean_turns.hpp"

#include <algorithm>

namespace yams::record {
namespace {

using Kind = Value::Kind;

constexpr Key kRoundKeys[] = {{"id", Code::MissingTurn}, {"results", Code::MissingTurn}};
constexpr Key kResultKeys[] = {
    {"id_player", Code::BadPlayer},        {"dice", Code::BadDice},
    {"challenge", Code::UnknownChallenge}, {"score", Code::WrongScore},
    {"extra", Code::WrongScore},           {"rolls", Code::BadRolls},
    {"column", Code::UnknownChallenge, 2}, {"struck", Code::BadStrike, 2},
};
constexpr Key kRollKeys[] = {{"dice", Code::BadRolls}, {"keep", Code::BadRolls}};
constexpr Key kTotalKeys[] = {
    {"id_player", Code::BadPlayer}, {"bonus", Code::WrongBonus}, {"score", Code::WrongTotal}};
constexpr Key kPendingKeys[] = {
    {"id_player", Code::BadPlayer},
    {"dice", Code::BadDice},
    {"rolls", Code::BadRolls},
    {"called", Code::BadCall, 2},
};

// Enough to see what is wrong with a list that is longer than a card, for each of its columns.
constexpr std::size_t kMostRounds = 100;

struct RoundEntry {
  Value entry;
  Claim<int> id;
  Value results;
};

// Rounds count from 0 or from 1. One wrong id does not change which.
int firstRoundId(const std::vector<RoundEntry>& entries) {
  int votesForZero = 0;
  bool hasZero = false;
  for (int i = 0; i < static_cast<int>(entries.size()); ++i) {
    if (entries[i].id.value == i) ++votesForZero;
    if (entries[i].id.value == i + 1) --votesForZero;
    hasZero = hasZero || entries[i].id.value == 0;
  }
  return hasZero && votesForZero >= 0 ? 0 : 1;
}

// The round that an entry's id names, unless that is off the card or has an entry in its own place.
std::optional<int> namedRound(const std::vector<RoundEntry>& entries, int position, int first,
                              int roundCount) {
  const std::optional<int> id = entries[position].id.value;
  if (!id || *id < first) return std::nullopt;
  const int round = *id - first;
  if (round == position) return round;
  const bool taken = round < static_cast<int>(entries.size()) && entries[round].id.value == id;
  return taken || round >= roundCount ? std::nullopt : std::optional(round);
}

// An entry whose id is of no use stands for the round of its place in the list.
int roundOf(FieldReader& reader, const std::vector<RoundEntry>& entries, int position, int first,
            int roundCount) {
  const Claim<int>& id = entries[position].id;
  if (const auto round = namedRound(entries, position, first, roundCount)) {
    if (first == 0) reader.add({.code = Code::RoundIds, .place = id.place});
    if (position > 0 && entries[position - 1].id.value > id.value) {
      reader.add({.code = Code::ResultOrder, .place = id.place});
    }
    return *round;
  }
  if (id.absent()) {
    reader.add({.code = Code::RoundIds, .detail = Detail::Absent, .place = id.place});
  } else {
    reader.add({.code = Code::MissingTurn,
                .detail = Detail::RoundId,
                .place = id.place,
                .round = position,
                .claimed = id.value ? std::to_string(*id.value) : *id.garbled,
                .right = std::to_string(position + first)});
  }
  return position;
}

}  // namespace

std::vector<ClaimedRound> TurnReader::rounds(Value list) {
  std::vector<RoundEntry> entries;
  entries.reserve(rules_.roundCount());
  for (const Value entry : list) {
    if (entries.size() == kMostRounds * rules_.columns().size()) break;
    const auto [id, results] = reader_.members(entry, kRoundKeys);
    if (!entry.whole() && !results.exists()) break;
    entries.push_back({entry, reader_.integer(id), results});
  }

  std::vector<ClaimedRound> rounds;
  rounds.reserve(rules_.roundCount());
  const int first = firstRoundId(entries);
  for (int position = 0; position < static_cast<int>(entries.size()); ++position) {
    const Place place = entries[position].entry.place();
    const int round = roundOf(reader_, entries, position, first, rules_.roundCount());
    if (round >= rules_.roundCount()) {
      reader_.add({.code = Code::ChallengeReused,
                   .detail = Detail::ExtraRound,
                   .place = place,
                   .claimed = std::to_string(round + 1),
                   .right = std::to_string(rules_.roundCount())});
      continue;
    }
    while (static_cast<int>(rounds.size()) <= round) {
      rounds.push_back({list.place(), std::vector<std::optional<ClaimedTurn>>(roster_.size())});
    }
    rounds[round].place = place;
    readResults(entries[position].results, round, rounds[round]);
  }
  return rounds;
}

void TurnReader::readResults(Value list, int round, ClaimedRound& claimed) {
  Findings& findings = reader_.findings();
  if (!list.is(Kind::Array)) {
    const std::size_t mark = findings.mark();
    reader_.reject(Code::MissingTurn, list, "results");
    findings.attribute(mark, round, std::nullopt);
    return;
  }
  Seat previous = 0;
  for (const Value entry : list) {
    if (!entry.whole()) break;
    const std::size_t mark = findings.mark();
    const auto [id, dice, box, score, extra, rollList, column, struck] =
        reader_.members(entry, kResultKeys);
    const std::optional<Seat> seat = seatOf(id);
    if (seat && admit(id, *seat, claimed.turns[*seat].has_value(), previous)) {
      ClaimedTurn turn;
      turn.place = entry.place();
      turn.dice = reader_.fiveDice(dice);
      readCell(box, column, turn);
      readMark(struck, turn);
      turn.score = reader_.integer(score);
      turn.extra = reader_.integer(extra);
      turn.rolls = rolls(rollList);
      claimed.turns[*seat] = std::move(turn);
    }
    findings.attribute(mark, round, seat);
  }
}

// "full@2", as a player types it, stands for both fields.
void TurnReader::readCell(Value challenge, Value column, ClaimedTurn& turn) {
  turn.box = reader_.box(challenge, rules_);
  turn.column = reader_.integer(column);
  if (reader_.format() == 1 || !turn.box.garbled || !turn.column.absent()) return;
  if (const std::optional<Cell> cell = reader_.cell(challenge, rules_).value) {
    reader_.warn(Code::BoxName, challenge, idOf(rules_, cell->box));
    turn.box = {challenge.place(), cell->box};
    turn.column = {challenge.place(), cell->column + 1};
  }
}

void TurnReader::readMark(Value struck, ClaimedTurn& turn) {
  if (reader_.isSet(Code::BadStrike, struck, "struck")) turn.mark = Mark::Struck;
  turn.markPlace = struck.place();
}

Claim<std::vector<ClaimedRoll>> TurnReader::rolls(Value list) {
  if (list.blank()) return {list.place()};
  if (!list.is(Kind::Array)) return {.place = list.place(), .garbled = list.brief()};
  std::vector<ClaimedRoll> rolls;
  rolls.reserve(kMaxRolls);
  for (const Value entry : list) {
    if (rolls.size() > kMaxRolls) break;
    const auto [dice, keep] = reader_.members(entry, kRollKeys);
    rolls.push_back({reader_.fiveDice(dice), reader_.someDice(keep)});
  }
  return {list.place(), std::move(rolls)};
}

std::vector<std::optional<ClaimedTotal>> TurnReader::totals(Value list) {
  std::vector<std::optional<ClaimedTotal>> totals;
  if (!list.is(Kind::Array)) {
    if (!list.blank()) reader_.reject(Code::WrongTotal, list, "final_result");
    return totals;
  }
  Seat previous = 0;
  for (const Value entry : list) {
    if (!entry.whole()) break;
    totals.resize(roster_.size());
    const std::size_t mark = reader_.findings().mark();
    const auto [id, bonus, score] = reader_.members(entry, kTotalKeys);
    const std::optional<Seat> seat = seatOf(id);
    if (seat && admit(id, *seat, totals[*seat].has_value(), previous)) {
      totals[*seat] = {entry.place(), reader_.integer(bonus), reader_.integer(score)};
    }
    reader_.findings().attribute(mark, std::nullopt, seat);
  }
  return totals;
}

std::optional<PendingTurn> TurnReader::pending(Value entry) {
  if (entry.blank() || !entry.whole()) return std::nullopt;
  if (!entry.is(Kind::Object)) {
    reader_.reject(Code::BadRolls, entry, "pending");
    return std::nullopt;
  }
  const auto [id, dice, rollList, called] = reader_.members(entry, kPendingKeys);
  PendingTurn pending;
  pending.seat = {id.place(), seatOf(id)};
  pending.turn.place = entry.place();
  pending.turn.dice = reader_.fiveDice(dice);
  pending.turn.rolls = rolls(rollList);
  if (!called.blank()) pending.called = reader_.cell(called, rules_);
  return pending;
}

std::optional<Seat> TurnReader::seatOf(Value id) {
  const std::optional<int> number = reader_.integer(id).value;
  const std::optional<Seat> seat = number ? roster_.seatOf(*number) : std::nullopt;
  if (number && !seat) {
    reader_.add({.code = Code::BadPlayer, .place = id.place(), .claimed = id.brief()});
  } else if (!seat) {
    reader_.reject(Code::BadPlayer, id, "id_player");
  }
  return seat;
}

bool TurnReader::admit(Value id, Seat seat, bool taken, Seat& previous) {
  if (taken) {
    reader_.add({.code = Code::BadPlayer, .detail = Detail::TwoResults, .place = id.place()});
  } else if (seat < previous) {
    reader_.add({.code = Code::ResultOrder, .place = id.place()});
  }
  previous = seat;
  return !taken;
}

}  // namespace yams::record

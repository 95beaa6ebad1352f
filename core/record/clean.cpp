#include "core/record/clean.hpp"

#include "core/record/clean_setup.hpp"
#include "core/record/clean_turns.hpp"

namespace yams::record {
namespace {

using Kind = Value::Kind;

constexpr Key kRecordKeys[] = {
    {"parameters", Code::NotARecord},   {"players", Code::BadPlayer}, {"rounds", Code::MissingTurn},
    {"final_result", Code::WrongTotal}, {"pending", Code::BadRolls},
};

bool refused(const Findings& findings) { return findings.verdict() == Verdict::Unreadable; }

// Whether no player has a gap, and yet the turns were not played seat after seat.
bool hasUnevenRounds(const Record& record) {
  bool anyBehind = false;
  bool uneven = false;
  for (std::size_t round = 0; round < record.rounds.size(); ++round) {
    for (std::size_t seat = 0; seat < record.setup.players.size(); ++seat) {
      const bool played = record.rounds[round].turns[seat].has_value();
      if (played && round > 0 && !record.rounds[round - 1].turns[seat]) return false;
      uneven = uneven || (played && anyBehind);
      anyBehind = anyBehind || !played;
    }
  }
  return uneven;
}

// With real dice, format 2 allows scores without dice and players at different rounds. This version
// plays neither, and must not call them errors.
void refuseLooseScorekeeping(const Record& record, Findings& findings) {
  if (record.totals.empty() && findings.verdict() == Verdict::Valid && hasUnevenRounds(record)) {
    findings.add({Code::NewerFormat, Detail::UnevenRounds, record.roundsPlace});
  }
  for (const ClaimedRound& round : record.rounds) {
    for (const std::optional<ClaimedTurn>& turn : round.turns) {
      if (turn && turn->dice.absent() && (turn->score.value || turn->mark == Mark::Struck)) {
        return findings.add({Code::NewerFormat, Detail::TypedScore, turn->place});
      }
    }
  }
}

}  // namespace

std::optional<Record> clean(const Document& document, Findings& findings, const Rules* rules) {
  const Value root = document.root();
  if (!root.is(Kind::Object)) {
    findings.add({Code::NotARecord, Detail::NotAnObject});
    return std::nullopt;
  }
  FieldReader reader(findings);
  const auto [parameters, players, rounds, totals, pending] = reader.members(root, kRecordKeys);

  Record record;
  record.cutOff = !root.whole();
  if (record.cutOff) findings.add({Code::Truncated});
  if (!readParameters(reader, parameters, record.setup) || refused(findings)) return std::nullopt;
  if (rules != nullptr) record.setup.rules = *rules;
  record.format = reader.format();

  const Roster roster = readPlayers(reader, players, record.setup);
  if (roster.size() == 0) {
    const bool cutOffEarly =
        record.cutOff && (players.exists() ? !players.whole() : parameters.exists());
    if (!cutOffEarly && !refused(findings)) reader.reject(Code::NotARecord, players, "players");
    return std::nullopt;
  }
  if (!rounds.is(Kind::Array) && (rounds.exists() || !record.cutOff)) {
    reader.reject(Code::NotARecord, rounds, "rounds");
    return std::nullopt;
  }

  TurnReader turns(reader, roster, record.setup.rules);
  record.rounds = turns.rounds(rounds);
  record.roundsPlace = rounds.place();
  record.totals = turns.totals(totals);
  record.totalsPlace = totals.place();
  record.pending = turns.pending(pending);
  if (record.format > 1 && !record.setup.seed) refuseLooseScorekeeping(record, findings);
  if (refused(findings)) return std::nullopt;
  reader.warnOfUnknownKeys();
  return record;
}

}  // namespace yams::record

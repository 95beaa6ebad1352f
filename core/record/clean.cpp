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
  if (!readParameters(reader, parameters, record) || refused(findings)) return std::nullopt;
  if (rules != nullptr) record.setup.rules = *rules;
  record.format = reader.format();

  const Roster roster = readPlayers(reader, players, record);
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
  if (refused(findings)) return std::nullopt;
  reader.warnOfUnknownKeys();
  return record;
}

}  // namespace yams::record

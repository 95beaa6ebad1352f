#include "core/released/record.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "core/record/writer.hpp"
#include "core/released/bridge.hpp"
#include "core/released/record_bridge.hpp"

namespace yams::released::record {
namespace {

namespace live = yams::record;

// The two families of structs have the same fields but for the boxes, so one set of templates
// copies them both ways. `Way` names the types to copy to, and converts a box.
struct ToLive {
  using Claimed = live::ClaimedTurn;
  using Round = live::ClaimedRound;
  using Pending = live::PendingTurn;
  using Claims = live::Record;

  std::optional<yams::Box> box(const std::optional<Box>& from) const {
    return from ? std::optional(toLive(rules, *from)) : std::nullopt;
  }
  static yams::Setup setup(const Setup& from) { return toLive(from); }

  const RuleSet& rules;
};

struct FromLive {
  using Claimed = ClaimedTurn;
  using Round = ClaimedRound;
  using Pending = PendingTurn;
  using Claims = Record;

  std::optional<Box> box(const std::optional<Cell>& from) const {
    return from ? std::optional(fromLive(rules, from->box)) : std::nullopt;
  }
  Setup setup(const yams::Setup& from) const { return fromLive(rules, from); }

  const RuleSet& rules;
};

template <class Way>
typename Way::Claimed copyTurn(const Way& way, const auto& from) {
  typename Way::Claimed to;
  to.place = from.place;
  to.dice = from.dice;
  to.box = {from.box.place, way.box(from.box.value), from.box.garbled};
  to.score = from.score;
  to.extra = from.extra;
  to.rolls = from.rolls;
  return to;
}

template <class Way>
typename Way::Claims copyClaims(const Way& way, const auto& from) {
  typename Way::Claims to;
  to.setup = way.setup(from.setup);
  for (const auto& round : from.rounds) {
    typename Way::Round& copy = to.rounds.emplace_back();
    copy.place = round.place;
    for (const auto& turn : round.turns) {
      copy.turns.push_back(turn ? std::optional(copyTurn(way, *turn)) : std::nullopt);
    }
  }
  to.roundsPlace = from.roundsPlace;
  to.totals = from.totals;
  to.totalsPlace = from.totalsPlace;
  if (from.pending) {
    typename Way::Pending pending;
    pending.seat = from.pending->seat;
    pending.turn = copyTurn(way, from.pending->turn);
    to.pending = pending;
  }
  to.cutOff = from.cutOff;
  return to;
}

// All but its box.
template <class To>
To copyFinding(const auto& from) {
  return {.code = from.code,
          .detail = from.detail,
          .place = from.place,
          .round = from.round,
          .seat = from.seat,
          .dice = from.dice,
          .subject = from.subject,
          .claimed = from.claimed,
          .right = from.right,
          .position = from.position,
          .path = from.path};
}

Report releasedReport(const live::Report& from) {
  const RuleSet* const rules =
      from.record ? findRules(from.record->setup.rules.id()) : &defaultRules();
  Report to;
  if (rules == nullptr || (from.record && from.record->format > 1)) {
    to.verdict = Verdict::Unreadable;
    to.findings.push_back({.code = Code::NewerFormat, .claimed = "2", .right = "1"});
    return to;
  }
  const FromLive way{*rules};
  to.verdict = from.verdict;
  for (const live::Cause& cause : from.causes) {
    using Kind = live::Cause::Kind;
    const Kind kind = cause.kind == Kind::BonusNeverGiven ? Kind::BonusLeftOut : cause.kind;
    if (kind > Kind::RunningTotals) continue;  // The released enum has no name for it.
    to.causes.push_back({static_cast<Cause::Kind>(kind),
                         cause.rules != nullptr ? findRules(cause.rules->id()) : nullptr});
  }
  for (const live::Finding& finding : from.findings) {
    to.findings.emplace_back(copyFinding<Finding>(finding)).box = way.box(finding.cell);
  }
  to.findingsLeftOut = from.findingsLeftOut;
  if (from.record) to.record = copyClaims(way, *from.record);
  for (const live::JudgedTurn& turn : from.judgement.turns) {
    to.judgement.turns.push_back(
        {turn.round, turn.seat, turn.hand, way.box(turn.cell), turn.points, turn.replayable});
  }
  to.judgement.cards = fromLive(*rules, from.judgement.cards);
  to.judgement.pending = from.judgement.pending;
  to.judgement.finished = from.judgement.finished;
  return to;
}

}  // namespace

const RuleSet& rulesOf(const Report& report) {
  return report.record ? *report.record->setup.rules : defaultRules();
}

live::Finding liveFinding(const RuleSet& rules, const Finding& finding) {
  auto to = copyFinding<live::Finding>(finding);
  to.cell = ToLive{rules}.box(finding.box);
  return to;
}

// Without its causes, which nothing that takes a report reads.
live::Report liveReport(const Report& report) {
  const ToLive way{rulesOf(report)};
  live::Report to;
  to.verdict = report.verdict;
  for (const Finding& finding : report.findings) {
    to.findings.push_back(liveFinding(way.rules, finding));
  }
  to.findingsLeftOut = report.findingsLeftOut;
  if (report.record) to.record = copyClaims(way, *report.record);
  for (const JudgedTurn& turn : report.judgement.turns) {
    to.judgement.turns.push_back({.round = turn.round,
                                  .seat = turn.seat,
                                  .hand = turn.hand,
                                  .cell = way.box(turn.box),
                                  .points = turn.points,
                                  .replayable = turn.replayable});
  }
  to.judgement.cards = toLive(report.judgement.cards);
  to.judgement.pending = report.judgement.pending;
  to.judgement.finished = report.judgement.finished;
  return to;
}

std::string_view idOf(Cause::Kind kind) { return live::idOf(static_cast<live::Cause::Kind>(kind)); }

Report check(std::string_view bytes) { return releasedReport(live::check(bytes)); }
Report notFound(std::string reason) { return releasedReport(live::notFound(std::move(reason))); }

std::vector<ScoreCard> cardsAfter(const Report& report, int rounds) {
  return fromLive(rulesOf(report), live::cardsAfter(liveReport(report), rounds));
}

Match replay(const Report& report) {
  const Setup& setup = report.record->setup;
  Game game(*setup.rules, static_cast<int>(setup.players.size()));
  Bridge::assign(game, live::replay(liveReport(report)).game());
  return {setup, std::move(game)};
}

Json diceJson(const Dice& dice) { return live::diceJson(dice); }
std::string write(const Match& match) { return live::write(Bridge::live(match)); }
Json claimedJson(const Report& report) { return live::claimedJson(liveReport(report)); }
bool keepsSeed(const Report& report) { return live::keepsSeed(liveReport(report)); }

std::string writeCorrected(const Report& report) {
  return live::writeCorrected(liveReport(report));
}

}  // namespace yams::released::record

#include "core/record/check.hpp"

#include <tuple>

#include "core/record/causes.hpp"
#include "core/record/clean.hpp"
#include "core/record/file_kind.hpp"
#include "core/record/parse.hpp"
#include "core/record/syntax.hpp"
#include "core/record/verify.hpp"

namespace yams::record {
namespace {

Detail detailOf(FileKind kind) {
  switch (kind) {
    case FileKind::Record: return Detail::None;
    case FileKind::Rules: return Detail::RulesFile;
    case FileKind::Export: return Detail::Export;
    case FileKind::List: return Detail::List;
    case FileKind::Page: return Detail::Page;
    case FileKind::Spreadsheet: return Detail::Spreadsheet;
    case FileKind::Game2048: return Detail::Game2048;
    case FileKind::BestScores2048: return Detail::BestScores2048;
    case FileKind::History2048: return Detail::History2048;
    case FileKind::Database: return Detail::Database;
  }
  return Detail::None;
}

// Of another file of ours, it helps more to hear what it is than why it is no record.
void nameOtherFile(std::string_view bytes, Finding& refusal) {
  const Detail detail = detailOf(kindOf(bytes));
  if (detail == Detail::None) return;
  refusal = {refusal.code, detail};
  if (refusal.code == Code::NotJson) refusal.position = TextPosition{1, 1, {}, {}};
}

}  // namespace

Report check(std::string_view bytes) {
  Report report;
  Findings findings;
  const std::optional<Document> document = parse(bytes, findings);
  if (document) report.record = clean(*document, findings);
  if (report.record) report.judgement = verify(*report.record, findings);

  report.verdict = findings.verdict();
  report.findingsLeftOut = findings.leftOut();
  report.findings = std::move(findings).sorted();
  if (report.verdict == Verdict::Unreadable) {
    // What was noticed on the way to a refusal would only bury it.
    report.findings.erase(report.findings.begin() + 1, report.findings.end());
    report.findingsLeftOut = 0;
    if (report.findings.front().code == Code::BadRules) locate(bytes, report.findings);
    nameOtherFile(bytes, report.findings.front());
  }
  if (!document) return report;

  for (Finding& finding : report.findings) finding.path = document->pointerTo(finding.place);
  if (report.record && report.verdict == Verdict::Invalid) {
    report.causes = findCauses(*document, report);
  }
  return report;
}

Report notFound(std::string reason) {
  Report report;
  report.verdict = Verdict::Unreadable;
  report.findings.push_back({.code = Code::NotFound, .subject = std::move(reason)});
  return report;
}

bool hasCheckedDraw(const Report& report) {
  if (report.verdict != Verdict::Valid) return false;
  const std::optional<Draw>& draw = report.record->setup.draw;
  return draw && draw->isRevealed();
}

std::vector<ScoreCard> cardsAfter(const Report& report, int rounds) {
  const Judgement& judgement = report.judgement;
  std::vector<ScoreCard> cards(judgement.cards.size(), ScoreCard(report.record->setup.rules));
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    cards[seat].setPresence(judgement.cards[seat].presence());
  }
  const bool isLast = judgement.turns.empty() || judgement.turns.back().round < rounds;
  for (const JudgedTurn& turn : judgement.turns) {
    if (turn.round < rounds && turn.cell) cards[turn.seat].fill(*turn.cell, turn.points, turn.mark);
    // A player is there for as long as they play.
    if (turn.round + 1 >= rounds && !isLast) cards[turn.seat].setPresence(Presence::Present);
  }
  return cards;
}

Match replay(const Report& report) {
  const Setup& setup = report.record->setup;
  Game game(setup.rules, static_cast<int>(setup.players.size()));
  for (const JudgedTurn& turn : report.judgement.turns) {
    const bool isNext = turn.round == game.turnsOf(turn.seat) &&
                        (report.record->isLoose() || setup.draw || turn.seat == game.seat());
    if (!isNext || !turn.replayable ||
        game.play({turn.hand, *turn.cell, turn.points, turn.mark, turn.seat})) {
      return {setup, std::move(game)};
    }
  }
  game.setStopped(report.judgement.stopped);
  for (Seat seat = 0; seat < game.playerCount(); ++seat) {
    game.setPresence(seat, report.judgement.cards[seat].presence());
  }
  // Only a finished game refuses a hand, and it has no turn under way.
  std::ignore = game.take(report.judgement.pending, report.judgement.called);
  return {setup, std::move(game)};
}

}  // namespace yams::record

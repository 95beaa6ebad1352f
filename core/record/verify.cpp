#include "core/record/verify.hpp"

#include <algorithm>
#include <vector>

#include "core/game/scoreboard.hpp"
#include "core/record/draw_claim.hpp"
#include "core/record/verify_cell.hpp"
#include "core/record/verify_dice.hpp"
#include "core/rules/box_names.hpp"

namespace yams::record {
namespace {

std::string shown(const std::string& garbled) { return garbled.empty() ? "\"\"" : garbled; }

class Verifier {
 public:
  Verifier(const Record& record, Findings& findings)
      : record_(record),
        findings_(findings),
        board_(record.setup.rules, static_cast<int>(record.setup.players.size())) {
    judgement_.turns.reserve(record.rounds.size() * record.setup.players.size());
  }

  Judgement run() && {
    // A file that is cut off has lost turns that were played before it was ended.
    judgement_.stopped = record_.stopped && !(record_.cutOff && record_.totals.empty());
    const std::vector<int> due = turnsDue();
    for (int round = 0; round < *std::max_element(due.begin(), due.end()); ++round) {
      if (lacks(round)) {
        findings_.add({.code = Code::MissingTurn, .place = record_.roundsPlace, .round = round});
      }
      for (Seat seat = 0; seat < board_.playerCount(); ++seat) {
        if (round < due[seat]) verifyTurnOf(round, seat);
      }
    }
    board_.setStopped(judgement_.stopped);
    for (Seat seat = 0; seat < board_.playerCount(); ++seat) {
      board_.setPresence(seat, record_.presence[seat]);
    }
    judgement_.cards.assign(board_.cards().begin(), board_.cards().end());
    judgement_.finished = board_.finished() && !lacksTurns_;
    verifyDraw(record_, judgement_.finished, findings_);
    verifyTotals();
    if (record_.pending) verifyPending(*record_.pending);
    return std::move(judgement_);
  }

 private:
  const ClaimedTurn* claimAt(int round, Seat seat) const {
    if (round >= static_cast<int>(record_.rounds.size())) return nullptr;
    const std::optional<ClaimedTurn>& claim = record_.rounds[round].turns[seat];
    return claim ? &*claim : nullptr;
  }

  // How many turns each player must have. A game may stop anywhere, unless it has a final result
  // and was not ended early; a turn then calls for all those that come before it.
  std::vector<int> turnsDue() const {
    std::vector<int> due(board_.playerCount());
    for (int round = 0; round < std::ssize(record_.rounds); ++round) {
      for (Seat seat = 0; seat < board_.playerCount(); ++seat) {
        if (claimAt(round, seat) == nullptr) continue;
        due[seat] = round + 1;
        for (Seat other = 0; !record_.isLoose() && other < board_.playerCount(); ++other) {
          if (record_.presence[other] == Presence::Left) continue;
          due[other] = other <= seat ? round + 1 : round;
        }
      }
    }
    if (record_.totals.empty() || record_.stopped) return due;
    for (Seat seat = 0; seat < board_.playerCount(); ++seat) {
      if (record_.presence[seat] != Presence::Left) due[seat] = board_.rules().roundCount();
    }
    return due;
  }

  void verifyTurnOf(int round, Seat seat) {
    board_.turnTo(seat);
    const std::size_t mark = findings_.mark();
    if (const ClaimedTurn* claim = claimAt(round, seat)) {
      judgement_.turns.push_back(isWithoutDice(*claim) ? verifyWithoutDice(*claim)
                                                       : verifyTurn(*claim));
    } else {
      if (!lacks(round) && !isCutOffIn(round)) {
        findings_.add({.code = Code::MissingTurn, .place = record_.rounds[round].place});
      }
      lacksTurns_ = true;
      board_.step({}, std::nullopt);
    }
    findings_.attribute(mark, round, seat);
  }

  bool lacks(int round) const {
    return round >= static_cast<int>(record_.rounds.size()) ||
           record_.rounds[round].place == record_.roundsPlace;
  }

  bool isCutOffIn(int round) const {
    return record_.cutOff && round + 1 == static_cast<int>(record_.rounds.size());
  }

  Hand handOf(const ClaimedTurn& claim) {
    const Hand hand = verifyHand(claim, findings_);
    if (record_.setup.seed) {
      verifySeed(*record_.setup.seed, {board_.seat(), board_.round(), 0}, claim, hand, findings_);
    }
    return hand;
  }

  JudgedTurn verifyTurn(const ClaimedTurn& claim) {
    JudgedTurn turn{board_.round(), board_.seat(), handOf(claim), openCell(claim), {}};
    turn.mark = claim.mark;
    const bool readable = turn.cell && !turn.hand.empty();
    turn.replayable =
        readable &&
        verifyCell(board_, record_.setup.seed, claim, turn.hand, *turn.cell, findings_) &&
        (claim.rolls.absent() || !turn.hand.rolls().empty());
    turn.points = board_.step(turn.hand, turn.cell, turn.mark);
    if (readable) verifyPoints(claim, turn);
    return turn;
  }

  bool isWithoutDice(const ClaimedTurn& claim) const {
    return record_.isLoose() && claim.dice.absent() && claim.rolls.absent() &&
           (claim.mark == Mark::Struck || !claim.score.absent());
  }

  JudgedTurn verifyWithoutDice(const ClaimedTurn& claim) {
    JudgedTurn turn{board_.round(), board_.seat(), {}, openCell(claim), {}};
    turn.mark = claim.mark;
    turn.withoutDice = true;
    if (!turn.cell) {
      board_.step({}, std::nullopt);
      return turn;
    }
    const bool counts =
        claim.mark == Mark::Struck || verifyTypedScore(board_.card(), claim, *turn.cell, findings_);
    turn.replayable = verifyOrder(board_.card(), claim, *turn.cell, findings_) && counts;
    const Points typed{.score = counts ? claim.score.value.value_or(0) : 0};
    turn.points = board_.step({{}, *turn.cell, typed, turn.mark, turn.seat});
    if (counts) verifyPoints(claim, turn);
    return turn;
  }

  std::optional<Cell> openCell(const ClaimedTurn& claim) {
    const std::optional<Cell> cell = cellOf(claim, board_.rules(), findings_);
    if (!cell || board_.card().isOpen(*cell)) return cell;
    const Seat seat = board_.seat();
    const auto earlier = std::find_if(
        judgement_.turns.begin(), judgement_.turns.end(),
        [&](const JudgedTurn& turn) { return turn.seat == seat && turn.cell == cell; });
    findings_.add({.code = Code::ChallengeReused,
                   .place = claim.box.place,
                   .cell = cell,
                   .subject = std::to_string(earlier->round + 1),
                   .claimed = keyOf(board_.rules(), *cell)});
    return std::nullopt;
  }

  // What a turn's score comes from, where that is not its dice.
  Detail sourceOfScore(const JudgedTurn& turn) const {
    if (turn.mark == Mark::Struck) return Detail::Struck;
    const Box box = turn.cell->box;
    const bool inSpread = box == board_.rules().plusBox() || box == board_.rules().moinsBox();
    return inSpread && turn.points.score == 0 ? Detail::Spread : Detail::None;
  }

  void verifyPoints(const ClaimedTurn& claim, const JudgedTurn& turn) {
    if (auto wrong = differs(Code::WrongScore, claim.score, turn.points.score)) {
      wrong->detail = sourceOfScore(turn);
      wrong->cell = turn.cell;
      wrong->dice = claim.dice.value.value_or(Dice{});
      findings_.add(std::move(*wrong));
    }
    // A turn that gives its score but no extra claims that there is none.
    if (claim.extra.absent() && (claim.score.absent() || turn.points.extra == 0)) return;
    const Claim<int> extra = claim.extra.absent() ? Claim<int>{claim.place, 0} : claim.extra;
    if (auto wrong = differs(Code::WrongScore, extra, turn.points.extra)) {
      wrong->detail = Detail::Extra;
      findings_.add(std::move(*wrong));
    }
  }

  // The error, where a claim is not the right number. An absent claim gets only a warning.
  std::optional<Finding> differs(Code code, const Claim<int>& claim, int right) {
    if (claim.value == right) return std::nullopt;
    if (claim.absent()) {
      findings_.add({.code = Code::MissingScore, .place = claim.place});
      return std::nullopt;
    }
    return Finding{.code = code,
                   .place = claim.place,
                   .claimed = claim.value ? std::to_string(*claim.value) : shown(*claim.garbled),
                   .right = std::to_string(right)};
  }

  void verifyTotals() {
    if (record_.totals.empty() && judgement_.finished && !record_.cutOff) {
      findings_.add({.code = Code::MissingTotals, .place = record_.totalsPlace});
    }
    for (Seat seat = 0; seat < static_cast<int>(record_.totals.size()); ++seat) {
      const std::size_t mark = findings_.mark();
      const ScoreCard& card = judgement_.cards[seat];
      if (const std::optional<ClaimedTotal>& claim = record_.totals[seat]) {
        if (auto wrong = differs(Code::WrongBonus, claim->bonus, card.bonus())) {
          const auto columns = card.rules().columns();
          if (columns.size() > 1 || columns.front().times > 1) wrong->detail = Detail::Columns;
          wrong->subject = std::to_string(card.upper());
          findings_.add(std::move(*wrong));
        }
        if (auto wrong = differs(Code::WrongTotal, claim->total, card.total())) {
          findings_.add(std::move(*wrong));
        }
      } else if (!record_.cutOff) {
        findings_.add({.code = Code::WrongTotal,
                       .detail = Detail::Absent,
                       .place = record_.totalsPlace,
                       .right = std::to_string(card.total())});
      }
      findings_.attribute(mark, std::nullopt, seat);
    }
  }

  void verifyPending(const PendingTurn& pending) {
    if (!pending.seat.value) return;
    const Seat seat = *pending.seat.value;
    if (board_.finished() || seat != board_.seat()) {
      findings_.add({.code = Code::BadPlayer,
                     .detail = Detail::NotTheirTurn,
                     .place = pending.seat.place,
                     .seat = seat});
      return;
    }
    const std::size_t mark = findings_.mark();
    judgement_.pending = handOf(pending.turn);
    judgement_.called = verifyCall(board_.card(), pending, judgement_.pending, findings_);
    findings_.attribute(mark, board_.round(), seat);
  }

  const Record& record_;
  Findings& findings_;
  Scoreboard board_;
  Judgement judgement_;
  bool lacksTurns_ = false;
};

}  // namespace

Judgement verify(const Record& record, Findings& findings) {
  return Verifier(record, findings).run();
}

}  // namespace yams::record

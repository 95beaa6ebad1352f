#include "core/play/witness.hpp"

#include <algorithm>
#include <utility>

#include "core/record/check.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams::play {
namespace {

const Turn* turnOfRound(const Game& game, Seat seat, int round) {
  for (const Turn& turn : game.turns()) {
    if (turn.seat == seat && turn.round == round) return &turn;
  }
  return nullptr;
}

// What a later game holds of the turn that was under way. Null where its player left.
const Hand* sameHandIn(const Game& later, const Game& earlier) {
  if (const Turn* turn = turnOfRound(later, earlier.seat(), earlier.round())) return &turn->hand;
  const bool goesOn = !later.finished() && later.seat() == earlier.seat();
  return goesOn ? &later.hand() : nullptr;
}

bool beginsWith(const Hand& hand, const Hand& start) {
  const std::span<const Roll> rolls = hand.rolls();
  const std::span<const Roll> shown = start.rolls();
  if (shown.empty()) return true;
  return rolls.size() >= shown.size() &&
         std::equal(shown.begin(), shown.end() - 1, rolls.begin()) &&
         rolls[shown.size() - 1].dice == start.dice();
}

bool goesOnFrom(const Match& later, const Match& earlier) {
  const Game& before = earlier.game();
  const Game& now = later.game();
  const bool hasBegun = before.turnCount() > 0 || !before.hand().empty() || before.finished();
  if (now.rules() != before.rules() || now.playerCount() < before.playerCount() ||
      (hasBegun && now.playerCount() != before.playerCount())) {
    return false;
  }
  for (Seat seat = 0; seat < before.playerCount(); ++seat) {
    if (later.player(seat) != earlier.player(seat)) return false;
    if (before.card(seat).hasLeft() && !now.card(seat).hasLeft()) return false;
  }
  if (now.turnCount() < before.turnCount() ||
      !std::equal(before.turns().begin(), before.turns().end(), now.turns().begin())) {
    return false;
  }
  const Hand* hand = before.hand().empty() ? nullptr : sameHandIn(now, before);
  return hand == nullptr || beginsWith(*hand, before.hand());
}

bool seedGivesHand(Seed seed, RollId id, const Hand& hand) {
  Dice kept;
  for (const Roll& roll : hand.rolls()) {
    if (seededRoll(seed, id, kept) != roll.dice) return false;
    kept = roll.keep;
    ++id.roll;
  }
  return true;
}

bool seedGivesRolls(Seed seed, const Game& game) {
  const auto isGiven = [&](const Turn& turn) {
    return seedGivesHand(seed, {turn.seat, turn.round, 0}, turn.hand);
  };
  return std::all_of(game.turns().begin(), game.turns().end(), isGiven) &&
         seedGivesHand(seed, {game.seat(), game.round(), 0}, game.hand());
}

std::optional<Foul> foulIn(const record::Report& report, const Witness& witness) {
  for (const record::Finding& finding : report.findings) {
    if (finding.code == record::Code::DrawMismatch) return Foul::BadDraw;
    if (finding.code == record::Code::SeedMismatch) return Foul::OtherDice;
  }
  if (report.verdict != record::Verdict::Valid) return Foul::InvalidRecord;
  const std::optional<Draw>& draw = report.record->setup.draw;
  if (!draw || draw->commitment != witness.commitment) return Foul::OtherCommitment;

  const auto lacksRolls = [](const Hand& hand) { return !hand.empty() && hand.rolls().empty(); };
  const record::Judgement& judgement = report.judgement;
  if (lacksRolls(judgement.pending) || judgement.stopped ||
      std::any_of(judgement.turns.begin(), judgement.turns.end(),
                  [&](const record::JudgedTurn& turn) { return lacksRolls(turn.hand); })) {
    return Foul::InvalidRecord;
  }
  if (!draw->isRevealed() || !witness.seat) return std::nullopt;
  const bool isAtOwnSeat =
      *witness.seat < std::ssize(draw->nonces) && draw->nonces[*witness.seat] == witness.nonce;
  return isAtOwnSeat ? std::nullopt : std::optional(Foul::OtherNonce);
}

std::vector<Change> changesBetween(const Game& before, const Game& now) {
  std::vector<Change> changes;
  for (Seat seat = before.playerCount(); seat < now.playerCount(); ++seat) {
    changes.emplace_back(Joined{seat});
  }
  std::vector<ScoreCard> cards(before.cards().begin(), before.cards().end());
  cards.resize(now.playerCount(), ScoreCard(now.rules()));
  for (const Turn& turn : now.turns().subspan(before.turnCount())) {
    ScoreCard& card = cards[turn.seat];
    Scored scored = scoredBy(turn);
    scored.bonus = -card.bonus();
    card.fill(turn.cell, turn.points, turn.mark);
    scored.bonus += card.bonus();
    changes.emplace_back(scored);
  }
  for (Seat seat = 0; seat < now.playerCount(); ++seat) {
    if (now.card(seat).hasLeft() && !cards[seat].hasLeft()) {
      changes.emplace_back(PresenceChanged{seat, Presence::Left});
    }
  }
  if (now.finished()) return changes;

  const bool isSameTurn = now.seat() == before.seat() && now.round() == before.round();
  if (now.called() && !(isSameTurn && before.called())) {
    changes.emplace_back(Called{now.seat(), *now.called()});
  }
  const std::span<const Roll> rolls = now.hand().rolls();
  const std::size_t known = isSameTurn ? before.hand().rolls().size() : 0;
  for (std::size_t roll = std::max<std::size_t>(known, 1); roll < rolls.size(); ++roll) {
    changes.emplace_back(Kept{now.seat(), rolls[roll - 1].keep});
  }
  return changes;
}

// None for a text that the front end did not keep whole.
std::optional<Match> matchShownBy(const std::string& text) {
  const record::Report report = record::check(text);
  if (report.verdict != record::Verdict::Valid) return std::nullopt;
  return record::replay(report);
}

}  // namespace

Result<Seen, Foul> see(Witness& witness, std::string_view commitment, std::string record) {
  if (commitment != witness.commitment) return Foul::OtherCommitment;
  const record::Report report = record::check(record);
  if (const auto foul = foulIn(report, witness)) return *foul;
  Seen seen{record::replay(report), {}};

  if (const std::optional<Seed> seed = seen.match.setup().seed) {
    for (const std::string& text : witness.records) {
      const auto shown = matchShownBy(text);
      if (shown && !seedGivesRolls(*seed, shown->game())) return Foul::OtherDice;
    }
  }
  if (!witness.records.empty()) {
    bool keepsLast = false;
    if (const auto last = matchShownBy(witness.records.back())) {
      if (!goesOnFrom(seen.match, *last)) return Foul::OtherPast;
      const Game& before = last->game();
      seen.changes = changesBetween(before, seen.match.game());
      keepsLast = !before.hand().empty() && sameHandIn(seen.match.game(), before) == nullptr;
    }
    if (!keepsLast) witness.records.pop_back();
  }
  witness.records.push_back(std::move(record));
  return seen;
}

}  // namespace yams::play

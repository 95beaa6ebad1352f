#include "core/record/writer.hpp"

#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "core/record/layout.hpp"
#include "core/record/rules_writer.hpp"
#include "core/rules/first_presets.hpp"

namespace yams::record {
namespace {

void addRolls(Json& entry, const Hand& hand) {
  for (const Roll& roll : hand.rolls()) {
    Json& written = entry["rolls"].emplace_back();
    written["dice"] = diceJson(roll.dice);
    if (&roll != &hand.rolls().back()) written["keep"] = diceJson(roll.keep);
  }
}

Json drawJson(const Draw& draw) {
  Json written;
  written["commitment"] = draw.commitment;
  if (!draw.isRevealed()) return written;
  written["secret"] = draw.secret;
  for (const std::string& nonce : draw.nonces) written["nonces"].push_back(nonce);
  return written;
}

// Where a turn ends, as it is written. A faulty record's own words are kept, for its owner to mend.
struct WrittenCell {
  std::string box;
  Json column;  // Null to leave it out.
  Mark mark;
};

WrittenCell writtenCellOf(const Rules& rules, const Turn& turn) {
  return {idOf(rules, turn.cell.box), rules.columnCount() > 1 ? Json(turn.cell.column + 1) : Json(),
          turn.mark};
}

WrittenCell writtenCellOf(const Rules& rules, const ClaimedTurn& claim) {
  WrittenCell cell{claim.box.value ? idOf(rules, *claim.box.value) : claim.box.garbled.value_or(""),
                   Json(), claim.mark};
  const Claim<int>& column = claim.column;
  if (column.value && (rules.columnCount() > 1 || column.value != 1)) cell.column = *column.value;
  if (column.garbled) cell.column = *column.garbled;
  return cell;
}

// Builds a record's JSON, one entry at a time and in playing order. It is format 1 until it is
// given something that only format 2 holds.
class Writer {
 public:
  // Unless it `isLoose`, a turn that is left out is a fault, which format 2 would hide.
  Writer(const Setup& setup, bool isLoose) : isLoose_(isLoose) {
    Json& parameters = record_["parameters"];
    parameters["code"] = setup.code;
    parameters["date"] = setup.date;
    const Rules* named = setup.rules.isCode() ? &setup.rules : firstPreset(setup.rules);
    parameters["format"] = named != nullptr ? 1 : 2;
    parameters["rules"] = named != nullptr ? Json(named->id()) : rulesJson(setup.rules);
    if (setup.seed) parameters["seed"] = std::to_string(*setup.seed);
    if (!setup.id.empty()) parameters["id"] = setup.id;
    if (setup.draw) parameters["draw"] = drawJson(*setup.draw);

    Json& players = record_["players"] = Json::array();
    for (const Player& player : setup.players) {
      Json& entry = players.emplace_back();
      entry["id"] = players.size();
      entry["pseudo"] = player.name;
      if (player.bot) entry["bot"] = idOf(*player.bot);
      if (setup.helped[players.size() - 1]) entry["helped"] = true;
    }
    record_["rounds"] = Json::array();
    record_["final_result"] = Json::array();
  }

  void addPresence(std::span<const ScoreCard> cards, bool stopped) {
    if (stopped) needFormat2()["stopped"] = true;
    for (std::size_t seat = 0; seat < cards.size(); ++seat) {
      if (cards[seat].presence() == Presence::Present) continue;
      needFormat2();
      record_["players"][seat][cards[seat].hasLeft() ? "left" : "away"] = true;
    }
  }

  Json& addTurn(int round, Seat seat, const Hand& hand, bool withoutDice, const WrittenCell& cell,
                Points points) {
    const bool inSeatOrder = turns_++ == round * static_cast<int>(record_["players"].size()) + seat;
    if (!cell.column.is_null() || cell.mark == Mark::Struck || withoutDice ||
        (isLoose_ && !inSeatOrder)) {
      needFormat2();
    }
    Json& rounds = record_["rounds"];
    while (static_cast<int>(rounds.size()) <= round) {
      Json& entry = rounds.emplace_back();
      entry["id"] = rounds.size();
      entry["results"] = Json::array();
    }
    Json& entry = rounds.back()["results"].emplace_back();
    entry["id_player"] = seat + 1;
    if (!withoutDice) entry["dice"] = diceJson(hand.dice());
    entry["challenge"] = cell.box;
    if (!cell.column.is_null()) entry["column"] = cell.column;
    if (cell.mark == Mark::Struck) entry["struck"] = true;
    entry["score"] = points.score;
    if (points.extra != 0) entry["extra"] = points.extra;
    addRolls(entry, hand);
    return entry;
  }

  void addTotal(Seat seat, int bonus, int total) {
    Json& entry = record_["final_result"].emplace_back();
    entry["id_player"] = seat + 1;
    entry["bonus"] = bonus;
    entry["score"] = total;
  }

  void addPending(Seat seat, const Hand& hand, const Rules& rules, std::optional<Cell> called) {
    if (hand.empty()) return;
    Json& entry = record_["pending"];
    entry["id_player"] = seat + 1;
    entry["dice"] = diceJson(hand.dice());
    addRolls(entry, hand);
    if (called)
      entry["called"] = idOf(rules, called->box) + '@' + std::to_string(called->column + 1);
  }

  Json take() && { return std::move(record_); }

 private:
  // Returns the parameters.
  Json& needFormat2() {
    record_["parameters"]["format"] = 2;
    return record_["parameters"];
  }

  Json record_;
  bool isLoose_;
  int turns_ = 0;
};

// Dice such as [5, 5, 6, 5, 0] stay as they are, for their owner to mend.
Json numbersIn(const std::string& garbled) {
  const Json list = Json::parse(garbled, nullptr, /*allow_exceptions=*/false);
  const auto isNumber = [](const Json& item) { return item.is_number(); };
  return list.is_array() && std::all_of(list.begin(), list.end(), isNumber) ? list : Json::array();
}

enum class Scores { Claimed, Recomputed };

Json reportJson(const Report& report, const Setup& setup, Scores scores) {
  const Record& record = *report.record;
  const auto pick = [&](const Claim<int>& claim, int right) {
    return scores == Scores::Claimed ? claim.value.value_or(right) : right;
  };
  Writer writer(setup, record.isLoose());
  writer.addPresence(report.judgement.cards, report.judgement.stopped);
  for (const JudgedTurn& turn : report.judgement.turns) {
    const ClaimedTurn& claim = *record.rounds[turn.round].turns[turn.seat];
    const Points points{pick(claim.score, turn.points.score), pick(claim.extra, turn.points.extra)};
    Json& entry = writer.addTurn(turn.round, turn.seat, turn.hand, turn.withoutDice,
                                 writtenCellOf(setup.rules, claim), points);
    if (claim.dice.garbled) entry["dice"] = numbersIn(*claim.dice.garbled);
    if (turn.withoutDice && turn.mark == Mark::Scored) {
      // No dice tell what it should have been.
      entry["score"] =
          claim.score.value ? Json(*claim.score.value) : Json(claim.score.garbled.value_or(""));
    }
  }
  if (report.judgement.finished || !record.totals.empty()) {
    for (Seat seat = 0; seat < static_cast<int>(setup.players.size()); ++seat) {
      const ScoreCard& card = report.judgement.cards[seat];
      const ClaimedTotal claim =
          record.totals.empty() ? ClaimedTotal{} : record.totals[seat].value_or(ClaimedTotal{});
      writer.addTotal(seat, pick(claim.bonus, card.bonus()), pick(claim.total, card.total()));
    }
  }
  if (record.pending) {
    writer.addPending(record.pending->seat.value.value_or(0), report.judgement.pending, setup.rules,
                      report.judgement.called);
  }
  return std::move(writer).take();
}

}  // namespace

Json diceJson(const Dice& dice) {
  Json faces = Json::array();
  for (const Face face : dice) faces.push_back(face);
  return faces;
}

Json recordJson(const Match& match) {
  const Game& game = match.game();
  Writer writer(match.setup(), match.hasRealDice());
  writer.addPresence(game.cards(), game.stopped());
  for (const Turn& turn : game.turns()) {
    writer.addTurn(turn.round, turn.seat, turn.hand, turn.hand.empty(),
                   writtenCellOf(game.rules(), turn), turn.points);
  }
  for (Seat seat = 0; game.finished() && seat < game.playerCount(); ++seat) {
    writer.addTotal(seat, game.card(seat).bonus(), game.card(seat).total());
  }
  writer.addPending(game.seat(), game.hand(), game.rules(), game.called());
  return std::move(writer).take();
}

std::string write(const Match& match) { return layOut(recordJson(match)); }

Json claimedJson(const Report& report) {
  if (!report.record) return Writer(Setup{}, false).take();
  return reportJson(report, report.record->setup, Scores::Claimed);
}

bool keepsSeed(const Report& report) {
  return std::none_of(report.findings.begin(), report.findings.end(), [](const Finding& finding) {
    return finding.code == Code::SeedMismatch || finding.code == Code::BadRolls ||
           finding.code == Code::DrawMismatch;
  });
}

std::string writeCorrected(const Report& report) {
  Setup setup = report.record->setup;
  if (!keepsSeed(report)) {
    setup.seed.reset();
    setup.draw.reset();
  }
  return layOut(reportJson(report, setup, Scores::Recomputed));
}

}  // namespace yams::record

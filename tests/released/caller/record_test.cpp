// Frozen: what a caller of release 1.0 may write with core/record.
#include "core/record/record.hpp"

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/record/finding.hpp"
#include "core/record/report.hpp"
#include "core/record/write.hpp"

namespace released_record {
using namespace yams;
using namespace yams::record;

static_assert(kFormatVersion >= 1 && kMaxBytes >= 1U << 20 && kMaxDepth >= 32);
static_assert(static_cast<int>(Verdict::Valid) == 0 && static_cast<int>(Verdict::Invalid) == 1 &&
              static_cast<int>(Verdict::Unreadable) == 2);
static_assert(isError(Code::WrongScore) && !isError(Code::Comments));

constexpr const char* kWrongScore = R"({
  "parameters": {"code": "c", "date": "2026-01-02"},
  "players": [{"id": 1, "pseudo": "Léa"}],
  "rounds": [
    {"id": 1, "results": [{"id_player": 1, "dice": [3,3,5,5,5], "challenge": "full", "score": 25}]},
    {"id": 2, "results": [{"id_player": 1, "dice": [1,2,2,4,6], "challenge": "nombre2", "score": 5}]}
  ],
  "final_result": [],
  "pending": {"id_player": 1, "dice": [6,1,6,6,2]}})";

std::string idsOf(Verdict verdict, std::initializer_list<Code> codes) {
  std::string ids(idOf(verdict));
  for (const Code code : codes) {
    EXPECT_EQ(verdictOf(code), verdict) << idOf(code);
    ids += ' ' + std::string(idOf(code));
  }
  return ids;
}

TEST(Released, FindingCodes) {
  using enum Code;
  EXPECT_EQ(idsOf(Verdict::Valid,
                  {ByteOrderMark, Encoding,        LineEnds,      Comments,     TrailingCommas,
                   MarkdownFence, StraySpace,      KeySpelling,   DuplicateKey, UnknownKey,
                   NumberAsText,  NumberAsDecimal, BoxName,       PlayerIds,    RoundIds,
                   ResultOrder,   MissingScore,    MissingTotals, MissingRolls, BlankName,
                   EqualNames,    UnknownBot,      DateForm,      BadDate,      Parameters}),
            "valid byte-order-mark encoding line-ends comments trailing-commas markdown-fence "
            "stray-space key-spelling duplicate-key unknown-key number-as-text number-as-decimal "
            "box-name player-ids round-ids result-order missing-score missing-totals missing-rolls "
            "blank-name equal-names unknown-bot date-form bad-date parameters");
  EXPECT_EQ(idsOf(Verdict::Invalid,
                  {WrongScore, WrongBonus, WrongTotal, UnknownChallenge, ChallengeReused, BadDice,
                   BadPlayer, MissingTurn, BadRolls, SeedMismatch, Truncated}),
            "invalid wrong-score wrong-bonus wrong-total unknown-challenge challenge-reused "
            "bad-dice bad-player missing-turn bad-rolls seed-mismatch truncated");
  EXPECT_EQ(
      idsOf(Verdict::Unreadable, {NotFound, NotJson, NotARecord, TooLarge, TooDeep, NewerFormat}),
      "unreadable not-found not-json not-a-record too-large too-deep newer-format");
}

TEST(Released, Causes) {
  using enum Cause::Kind;
  std::string ids;
  for (const auto kind : {OtherRules, AllFiveDice, FiveAlikeAsFull, BonusLeftOut, RunningTotals}) {
    const Cause cause{kind, &defaultRules()};
    ids += std::string(idOf(cause.kind)) + ':' + std::string(cause.rules->id()) + ' ';
  }
  EXPECT_EQ(ids,
            "other-rules:yams all-five-dice:yams five-alike-as-full:yams bonus-left-out:yams "
            "running-totals:yams ");
}

[[maybe_unused]] constexpr std::array kDetails{
    Detail::None,         Detail::Absent,         Detail::Unreadable,      Detail::TwoValues,
    Detail::DayFirst,     Detail::Extra,          Detail::Joker,           Detail::ExtraRound,
    Detail::RoundId,      Detail::TwoResults,     Detail::SharedId,        Detail::NotTheirTurn,
    Detail::TooManyRolls, Detail::KeptDiceAbsent, Detail::KeptDiceChanged, Detail::LastRoll,
    Detail::Empty,        Detail::Binary,         Detail::QuoteInName,     Detail::MissingComma,
    Detail::WrongQuotes,  Detail::HugeNumber,     Detail::TextAfterEnd,    Detail::NotAnObject,
    Detail::UnknownRules, Detail::PlayerCount};

TEST(Released, Findings) {
  const Report report = check(kWrongScore);
  EXPECT_EQ(report.verdict, Verdict::Invalid);
  EXPECT_TRUE(report.causes.empty() && report.findingsLeftOut == 0);
  const Finding& found = report.findings.at(0);
  const Finding expected{Code::WrongScore,
                         Detail::None,
                         found.place,
                         1,
                         0,
                         Box::Twos,
                         {1, 2, 2, 4, 6},
                         "",
                         "5",
                         "4",
                         std::nullopt,
                         "/rounds/1/results/0/score"};
  EXPECT_TRUE(found.code == expected.code && found.detail == expected.detail);
  EXPECT_TRUE(found.round == expected.round && found.seat == expected.seat);
  EXPECT_TRUE(found.box == expected.box && found.dice == expected.dice && !found.position);
  EXPECT_EQ((std::array{found.subject, found.claimed, found.right, found.path}),
            (std::array{expected.subject, expected.claimed, expected.right, expected.path}));

  const TextPosition place = check("{\n\"a\" 1}").findings.at(0).position.value();
  const TextPosition there{2, 5, "\"a\" ", "1}"};
  EXPECT_TRUE(place.line == there.line && place.column == there.column);
  EXPECT_EQ(place.before + '|' + place.after, there.before + '|' + there.after);
  EXPECT_EQ(notFound("gone").findings.at(0).code, Code::NotFound);
}

TEST(Released, Claims) {
  const Record read = check(kWrongScore).record.value();
  EXPECT_EQ(read.setup.players.at(0).name, "Léa");
  const ClaimedTurn& turn = read.rounds.at(1).turns.at(0).value();
  EXPECT_TRUE(turn.dice.value == (Dice{1, 2, 2, 4, 6}) && turn.box.value == Box::Twos);
  EXPECT_TRUE(turn.score.value == 5 && !turn.score.garbled && turn.score.place != turn.place);
  EXPECT_TRUE(turn.extra.absent() && turn.rolls.absent());
  EXPECT_TRUE(read.rounds[1].place != read.roundsPlace && read.totalsPlace != read.roundsPlace);
  EXPECT_TRUE(read.totals.empty() && !read.cutOff && read.pending->seat.value == 0);
  EXPECT_EQ(read.pending->turn.dice.value, (Dice{1, 2, 6, 6, 6}));
}

TEST(Released, ReportsOfOnesOwn) {
  const Claim<Dice> dice{Place{}, Dice{1, 2, 2, 4, 6}, std::nullopt};
  const ClaimedRoll roll{dice, {}};
  const ClaimedTurn turn{Place{}, dice, {{}, Box::Twos}, {{}, 4}, {}, {{}, std::vector{roll}}};
  const ClaimedTotal total{Place{}, {{}, 0}, {.place = {}, .value = {}, .garbled = "four"}};
  const Record claims{{.players = {{"Léa"}}},
                      {ClaimedRound{Place{}, {turn}}},
                      Place{},
                      {total},
                      Place{},
                      PendingTurn{{{}, 0}, turn},
                      false};
  const JudgedTurn judged{0, 0, Hand::entered(*roll.dice.value), Box::Twos, {4, 0}, true};
  const Judgement judgement{{judged}, {ScoreCard(defaultRules())}, Hand(), false};
  const Report report{Verdict::Valid, {}, {Finding{.code = Code::Comments}}, 0, claims, judgement};
  EXPECT_TRUE(roll.keep.absent() && total.bonus.value == 0 && !total.total.absent());
  EXPECT_EQ(cardsAfter(report, 1).at(0).total(), 4);
  EXPECT_EQ(replay(report).game().card(0).total(), 4);
}

TEST(Released, Judgement) {
  const Report report = check(kWrongScore);
  const JudgedTurn& turn = report.judgement.turns.at(1);
  EXPECT_TRUE(turn.round == 1 && turn.seat == 0 && turn.box == Box::Twos && turn.replayable);
  EXPECT_TRUE(turn.hand.dice().sum() == 15 && turn.points.score == 4 && turn.points.extra == 0);
  EXPECT_EQ(report.judgement.cards.at(0).total(), 29);
  EXPECT_TRUE(!report.judgement.finished && !report.judgement.pending.empty());
  EXPECT_EQ(cardsAfter(report, 1).at(0).total(), 25);
}

TEST(Released, Writing) {
  const Report report = check(kWrongScore);
  const Json::json_pointer score("/rounds/1/results/0/score");
  EXPECT_EQ(claimedJson(report).at(score).get<int>(), 5);
  EXPECT_EQ(Json::parse(writeCorrected(report)).at(score).get<int>(), 4);
  EXPECT_EQ(check(write(replay(report))).verdict, Verdict::Valid);
  EXPECT_TRUE(keepsSeed(check(write(Match({.players = {{"Léa"}}, .seed = 1})))));
  EXPECT_EQ(toLine(diceJson({3, 1})), "[3,1]");
}

}  // namespace released_record

#include "core/text/finding_wordings.hpp"

#include <optional>
#include <stdexcept>

#include "core/record/contents.hpp"
#include "core/record/rules_file.hpp"

namespace yams::text {
namespace {

using record::Code;
using record::Detail;

struct Wording {
  std::optional<Code> code;  // None for a detail that reads the same under any code.
  Detail detail;
  Phrase phrase;
};

static_assert(record::kMaxBytes == 1 << 20, "a wording names this limit");
static_assert(record::kMaxRulesBytes == 64 << 10, "a wording names this limit");
static_assert(record::kMaxFileBytes == 64 << 20 && record::kMaxGames == 100'000,
              "a wording names these limits");

// The first that fits is taken.
constexpr Wording kWordings[] = {
    {Code::ByteOrderMark, {}, tr("The file begins with a byte order mark.")},
    {Code::Encoding, {}, tr("The file is in {0}, not UTF-8.")},
    {Code::LineEnds, {}, tr("The file’s lines end with a carriage return, as on Windows.")},
    {Code::Comments, {}, tr("Comments were skipped.")},
    {Code::TrailingCommas, {}, tr("Trailing commas were skipped.")},
    {Code::MarkdownFence, {}, tr("The JSON was read from inside a Markdown fence.")},
    {Code::StraySpace, {}, tr("Invisible characters between values were skipped.")},
    {Code::KeySpelling, {}, tr("Keys are spelt another way: \"{0}\" was read as \"{1}\".")},
    {Code::DuplicateKey, {}, tr("The key \"{2}\" is given twice, with the same value.")},
    {Code::UnknownKey, {}, tr("Keys that the format does not have are left out: {0}.")},
    {Code::NumberAsText, {}, tr("Numbers are written as text, such as \"{0}\".")},
    {Code::NumberAsDecimal, {}, tr("Whole numbers are written with decimals, such as {0}.")},
    {Code::BoxName, {}, tr("Boxes are named another way: \"{0}\" was read as \"{1}\".")},
    {Code::PlayerIds, {}, tr("Player ids do not count from 1: they were renumbered in order.")},
    {Code::RoundIds, {}, tr("Round ids count from 0: they were renumbered from 1.")},
    {Code::RoundIds, Detail::Absent, tr("Rounds have no id: they were taken in order.")},
    {Code::ResultOrder, {}, tr("Results are not in playing order: they were placed by their ids.")},
    {Code::MissingScore, {}, tr("Scores are absent: they were computed from the dice.")},
    {Code::MissingTotals, {}, tr("The game has no final result: it was computed from the dice.")},
    {Code::MissingRolls,
     {},
     tr("Turns have no rolls: it was only checked that the seed can give their dice.")},
    {Code::BlankName, {}, tr("A player has no name, and is shown by number.")},
    {Code::EqualNames, {}, tr("Several players are named \"{0}\": their numbers tell them apart.")},
    {Code::UnknownBot,
     {},
     tr("The bot level \"{0}\" is unknown: that player is taken as a person.")},
    {Code::DateForm, {}, tr("The date \"{0}\" was read as {1}.")},
    {Code::DateForm, Detail::DayFirst,
     tr("The date \"{0}\" fits both orders: it was read day first, as {1}.")},
    {Code::BadDate, {}, tr("\"{0}\" is no possible date: it stays as text.")},
    {Code::Parameters, {}, tr("The game has neither a code nor a date.")},
    {Code::CurlyQuotes, {}, tr("Curly quotes around keys or values were read as straight ones.")},

    {Code::WrongScore, {}, tr("{3} with {4} is worth {1}, not {0}.")},
    {Code::WrongScore, Detail::Extra, tr("The joker’s extra is {1}, not {0}.")},
    {Code::WrongScore, Detail::Joker, tr("{4} is a forced joker, which may not go in {3} here.")},
    {Code::WrongBonus, {}, tr("With {2} in the upper boxes, the bonus is {1}, not {0}.")},
    {Code::WrongTotal, {}, tr("The total is {1}, not {0}.")},
    {Code::WrongTotal, Detail::Absent, tr("The final result is missing. The total is {1}.")},
    {Code::UnknownChallenge, {}, tr("\"{0}\" is no box of this card. The turn counts 0.")},
    {Code::ChallengeReused, {}, tr("{3} was already filled in round {2}. The turn counts 0.")},
    {Code::ChallengeReused, Detail::ExtraRound,
     tr("Round {0} is one too many: the card has {1} boxes.")},
    {Code::BadDice, Detail::Unreadable, tr("{0} is not five dice from 1 to 6. The turn counts 0.")},
    {Code::BadPlayer, {}, tr("No player has the id {0}.")},
    {Code::BadPlayer, Detail::SharedId, tr("Two players have the id {0}.")},
    {Code::BadPlayer, Detail::TwoResults,
     tr("There are two results for this player. Only the first counts.")},
    {Code::BadPlayer, Detail::NotTheirTurn,
     tr("A turn is under way for this player, but it is not their turn.")},
    {Code::MissingTurn, {}, tr("No result is given.")},
    {Code::MissingTurn, Detail::RoundId, tr("This round’s id should be {1}, not {0}.")},
    {Code::BadRolls, Detail::TooManyRolls, tr("There are more than three rolls.")},
    {Code::BadRolls, Detail::KeptDiceAbsent, tr("Roll {2} gave {4}, so {0} could not be kept.")},
    {Code::BadRolls, Detail::KeptDiceChanged, tr("Roll {2}, {4}, lacks the kept dice {0}.")},
    {Code::BadRolls, Detail::LastRoll, tr("The last roll gave {1}, not {0}.")},
    {Code::SeedMismatch, {}, tr("For roll {2} the seed gives {1}, not {0}.")},
    {Code::SeedMismatch, Detail::LastRoll, tr("The seed cannot give {0}, whatever was kept.")},
    {Code::DrawMismatch, {}, tr("The seed is not the one that the table’s draw gives.")},
    {Code::DrawMismatch, Detail::NotHex, tr("In the draw, \"{2}\" takes {1} hexadecimal digits.")},
    {Code::DrawMismatch, Detail::NoSecret,
     tr("The draw lacks its secret, so the dice cannot be checked.")},
    {Code::DrawMismatch, Detail::OtherSecret,
     tr("The draw’s secret is not the one that the server promised.")},
    {Code::DrawMismatch, Detail::NonceCount,
     tr("The draw must have exactly one nonce for each player.")},
    {Code::Truncated, {}, tr("The file is cut off. Only its whole turns count.")},

    {Code::NotFound, {}, tr("It cannot be opened: {2}.")},
    {Code::NotJson, {}, tr("This is not JSON.")},
    {Code::NotJson, Detail::Empty, tr("The file is empty.")},
    {Code::NotJson, Detail::Binary, tr("This is a binary file, not JSON.")},
    {Code::NotJson, Detail::NotAnObject, tr("This is not JSON: a record begins with a brace.")},
    {Code::NotJson, Detail::QuoteInName,
     tr("This is not JSON. A quote or a backslash in the name is the likely cause: put a backslash "
        "before it.")},
    {Code::NotJson, Detail::MissingComma,
     tr("This is not JSON. A missing comma or colon is the likely cause.")},
    {Code::NotJson, Detail::WrongQuotes,
     tr("This is not JSON, which takes only straight double quotes.")},
    {Code::NotJson, Detail::BareName,
     tr("This is not JSON. The name needs a straight double quote on each side.")},
    {Code::NotJson, Detail::HugeNumber, tr("This number is too large to be read.")},
    {Code::NotJson, Detail::TextAfterEnd,
     tr("Text follows the end of the JSON. A file holds one game.")},
    {Code::NotARecord, Detail::NotAnObject,
     tr("This JSON is no game record, which is an object with players and rounds.")},
    {Code::NotARecord, Detail::Absent, tr("This JSON is no game record: it has no \"{2}\".")},
    {Code::NotARecord, Detail::TwoValues,
     tr("The key \"{2}\" is given twice, with two values, so the game cannot be judged.")},
    {Code::NotARecord, Detail::UnknownRules,
     tr("The rules \"{0}\" are unknown. A record names {5}, or holds its rules whole.")},
    {Code::TooLarge, {}, tr("The file is over 1 MiB, the limit for a record.")},
    {Code::TooDeep, {}, tr("The JSON is nested deeper than {1} levels.")},
    {Code::NewerFormat,
     {},
     tr("The record has format {0}, and this version reads up to {1}. Upgrade yams to open it.")},

    {Code::Parameters, Detail::LowFormat,
     tr("These rules need format 2, which the record does not say that it has.")},
    {Code::Parameters, Detail::PresetId,
     tr("The rules \"{0}\" are only named: this version’s preset was taken.")},
    {Code::WrongScore, Detail::Struck, tr("{3} is struck, so it holds {1}, not {0}.")},
    {Code::WrongScore, Detail::Spread,
     tr("{3} holds {1}, not {0}, since Plus is not above Minus.")},
    {Code::WrongBonus, Detail::Columns,
     tr("The columns’ bonuses, each multiplied, come to {1}, not {0}.")},
    {Code::UnknownChallenge, Detail::Column,
     tr("\"{0}\" is no column of this card. The turn counts 0.")},
    {Code::OutOfOrder, {}, tr("{3} is out of order: the next box from the top was {1}.")},
    {Code::OutOfOrder, Detail::FromBottom,
     tr("{3} is out of order: the next box from the bottom was {1}.")},
    {Code::DiceRefused, {}, tr("{3} takes only a turn’s first roll, and {4} came later.")},
    {Code::DiceRefused, Detail::Dry,
     tr("{3} takes only five dice that were rolled together, and some of {4} were kept.")},
    {Code::BadStrike, {}, tr("{3} takes {4}, even for 0, so it could not be struck.")},
    {Code::BadStrike, Detail::OtherBox,
     tr("{3} could not be struck, since another box takes {4}.")},
    {Code::BadCall, {}, tr("{3} cannot be called: it is not an open box of a called column.")},
    {Code::BadCall, Detail::NoRolls,
     tr("{3} is called, but the turn has no first roll for the call to follow.")},
    {Code::WrongScore, Detail::TypedScore, tr("No dice give {0} in {3} here. The turn counts 0.")},
    {Code::WrongScore, Detail::TypedJoker,
     tr("Only a joker gives {0} in {3} here, and a joker needs its dice. The turn counts 0.")},
    {Code::BadPlayer, Detail::Seeded, tr("\"{2}\" is for real dice, and this game has a seed.")},

    {Code::Truncated, Detail::SeveralGames,
     tr("The file is cut off. Only its whole games were read.")},
    {Code::TooLarge, Detail::SeveralGames,
     tr("The file is over 64 MiB or 100,000 games, the limits for a file of several games.")},
    {Code::NewerFormat, Detail::Export,
     tr("This export has format {0}, and this version reads up to {1}. Upgrade yams to open it.")},
    {{}, Detail::NoGames, tr("This export holds no game.")},
    {{},
     Detail::NoWholeGame,
     tr("The file is cut off or damaged before the end of its first game.")},
    {{},
     Detail::Export,
     tr("This is an export of My games, not one record. Import it in My games on the page, or give "
        "it to “yams show”, “yams stats” or “yams upload”.")},
    {{},
     Detail::List,
     tr("This is a list of games, not one record. Import it in My games on the page, or give it to "
        "“yams show”, “yams stats” or “yams upload”.")},
    {{},
     Detail::Page,
     tr("This is a game exported as a web page. Open it in a browser, or get its record with "
        "“yams export”.")},
    {{},
     Detail::Spreadsheet,
     tr("This is a game exported as CSV, which opens in a spreadsheet. Use the JSON record that it "
        "was made from.")},
    {{},
     Detail::Game2048,
     tr("This is a saved game of 2048. Load it on the 2048 page, or with “yams 2048 --load”.")},
    {{},
     Detail::BestScores2048,
     tr("These are the best scores of 2048, which “yams 2048” keeps by itself. They hold no "
        "game.")},
    {{},
     Detail::History2048,
     tr("This is a history of 2048, not one game. “yams 2048” reads it from its own folder, as "
        "history.json.")},
    {{},
     Detail::Database,
     tr("This is the database of a yams server. “yams serve --db” serves its games.")},
    {{},
     Detail::RulesFile,
     tr("This is a file of rules, not a game. Open it in Our rules on the page, or play it with "
        "“yams --rules”.")},

    {Code::ValueSpelling, {}, tr("Values are spelt another way: \"{0}\" was read as \"{1}\".")},
    {Code::TooLarge, Detail::OfRules, tr("The file is over 64 KiB, the limit for rules.")},
    {Code::NewerFormat, Detail::OfRules,
     tr("The rules have format {0}, and this version reads up to {1}. Upgrade yams to play them.")},
    {Code::BadRules, Detail::NotAnObject,
     tr("These are no rules, which are a JSON object with \"boxes\".")},
    {Code::BadRules, Detail::TextAfterEnd,
     tr("Text follows the end of the JSON. A file holds one rule set.")},
    {Code::BadRules, Detail::GameRecord, tr("This is the record of a game, not a file of rules.")},
    {Code::BadRules, Detail::CutOff,
     tr("The file ends too soon: it is cut off, or a bracket or a brace is not closed.")},
    {Code::BadRules, Detail::UnknownRules, tr("\"{0}\" is none of the presets: {1}.")},
    {Code::BadRules, Detail::TwoValues, tr("The key \"{2}\" is given twice, as {0} and as {1}.")},
    {Code::BadRules, Detail::OtherKey, tr("The key \"{2}\" is unknown. Here the keys are: {1}.")},
    {Code::BadRules, Detail::NeedsBraces, tr("This must be an object such as {1}, not {0}.")},
    {Code::BadRules, Detail::NeedsBrackets, tr("\"{2}\" must be a list, between square brackets.")},
    {Code::BadRules, Detail::EmptyList, tr("\"{2}\" is empty: fill it, or leave it out.")},
    {Code::BadRules, Detail::LongList, tr("\"{2}\" may list {1} at most.")},
    {Code::BadRules, Detail::LongText, tr("\"{2}\" may have {1} characters at most.")},
    {Code::BadRules, Detail::OutOfRange,
     tr("\"{2}\" must be a whole number in the range {1}, not {0}.")},
    {Code::BadRules, Detail::NotAChoice, tr("\"{2}\" cannot be \"{0}\". The choices are: {1}.")},
    {Code::BadRules, Detail::BadId,
     tr("The id \"{0}\" must be made of a to z, 0 to 9 and _, such as \"{1}\". A \"label\" may say "
        "anything.")},
    {Code::BadRules, Detail::UpperId,
     tr("Every card already has \"{0}\": list only the boxes below the six upper ones.")},
    {Code::BadRules, Detail::SharedId, tr("Two boxes have the id \"{0}\".")},
    {Code::BadRules, Detail::BadPattern,
     tr("\"{0}\" is no pattern. Write letters such as aaabb, faces such as 1234, sum<=10 or "
        "sum>=24.")},
    {Code::BadRules, Detail::ImpossiblePattern, tr("No roll of five dice holds \"{0}\".")},
    {Code::BadRules, Detail::SpreadBox,
     tr("With a spread, \"{2}\" takes any dice and holds their sum, and nothing else.")},
    {Code::BadRules, Detail::SpreadWithoutBoxes,
     tr("A spread needs the boxes \"plus\" and \"moins\".")},
    {Code::BadRules, Detail::JokerWithoutBox, tr("The joker needs the box \"yams\".")},
    {Code::BadRules, Detail::JokerWithColumns, tr("The joker needs a sheet of one free column.")},

    {{}, Detail::PlayerCount, tr("There are {0} players. A game has 1 to {1}.")},
    {{}, Detail::Absent, tr("\"{2}\" is missing.")},
    {{}, Detail::Unreadable, tr("\"{2}\" cannot be {0}.")},
    {{},
     Detail::TwoValues,
     tr("The key \"{2}\" is given twice, as {0} and as {1}. The last was read.")},
};

}  // namespace

Phrase wordingOf(Code code, Detail detail) {
  for (const Wording& wording : kWordings) {
    if (wording.detail == detail && wording.code.value_or(code) == code) return wording.phrase;
  }
  throw std::logic_error("a finding has no wording");
}

}  // namespace yams::text

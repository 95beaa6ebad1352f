// The verdicts on a record, and the kinds of finding that lead to them.
#pragma once

#include <string>
#include <string_view>

namespace yams::record {

// From best to worst. The number is the exit status of `yams verify`.
enum class Verdict { Valid = 0, Invalid = 1, Unreadable = 2 };

// The kinds of finding that programs can rely on, grouped by the verdict that they lead to.
enum class Code {
  // Warnings: what was read leniently.
  ByteOrderMark,
  Encoding,
  LineEnds,
  Comments,
  TrailingCommas,
  MarkdownFence,
  StraySpace,
  KeySpelling,
  DuplicateKey,
  UnknownKey,
  NumberAsText,
  NumberAsDecimal,
  BoxName,
  PlayerIds,
  RoundIds,
  ResultOrder,
  MissingScore,
  MissingTotals,
  MissingRolls,
  BlankName,
  EqualNames,
  UnknownBot,
  DateForm,
  BadDate,
  Parameters,
  CurlyQuotes,
  ValueSpelling,
  // Errors.
  WrongScore,
  WrongBonus,
  WrongTotal,
  UnknownChallenge,
  ChallengeReused,
  BadDice,
  BadPlayer,
  MissingTurn,
  BadRolls,
  SeedMismatch,
  Truncated,
  OutOfOrder,
  DiceRefused,
  BadStrike,
  BadCall,
  DrawMismatch,
  // Refusals.
  NotFound,
  NotJson,
  NotARecord,
  TooLarge,
  TooDeep,
  NewerFormat,
  BadRules,
};

// Which case of its code a finding is, where the code has several.
enum class Detail {
  None,
  Absent,
  Unreadable,
  TwoValues,
  // Warnings.
  DayFirst,
  LowFormat,
  PresetId,
  // Errors.
  Extra,
  Joker,
  ExtraRound,
  RoundId,
  TwoResults,
  SharedId,
  NotTheirTurn,
  TooManyRolls,
  KeptDiceAbsent,
  KeptDiceChanged,
  LastRoll,
  Column,
  Columns,
  Struck,
  Spread,
  FromBottom,
  Dry,
  OtherBox,
  NoRolls,
  TypedScore,
  TypedJoker,
  Seeded,
  NotHex,
  NoSecret,
  OtherSecret,
  NonceCount,
  // Refusals.
  Empty,
  Binary,
  QuoteInName,
  MissingComma,
  WrongQuotes,
  HugeNumber,
  TextAfterEnd,
  NotAnObject,
  UnknownRules,
  PlayerCount,
  BareName,
  // Refusals of a rule set.
  OfRules,
  GameRecord,
  CutOff,
  OtherKey,
  NeedsBraces,
  NeedsBrackets,
  EmptyList,
  LongList,
  LongText,
  OutOfRange,
  NotAChoice,
  BadId,
  UpperId,
  BadPattern,
  ImpossiblePattern,
  SpreadBox,
  SpreadWithoutBoxes,
  JokerWithoutBox,
  JokerWithColumns,
  // Files of ours that are not one record.
  Export,
  List,
  Page,
  Spreadsheet,
  Game2048,
  BestScores2048,
  History2048,
  Database,
  RulesFile,
  SeveralGames,
  NoGames,
  NoWholeGame,
};

// Where a text stops being JSON. Lines and columns count from 1, in characters.
struct TextPosition {
  int line = 0;
  int column = 0;
  std::string before;  // The end of the line up to the place, and
  std::string after;   // its start from there on, both short and safe to print.
};

std::string_view idOf(Verdict verdict);
std::string_view idOf(Code code);

constexpr Verdict verdictOf(Code code) {
  if (code >= Code::NotFound) return Verdict::Unreadable;
  return code >= Code::WrongScore ? Verdict::Invalid : Verdict::Valid;
}

constexpr bool isError(Code code) { return verdictOf(code) != Verdict::Valid; }

}  // namespace yams::record

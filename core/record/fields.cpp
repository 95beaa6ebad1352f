#include "core/record/fields.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/record/numbers.hpp"
#include "core/rules/box_names.hpp"

namespace yams::record {
namespace {

using Kind = Value::Kind;

constexpr std::size_t kMostUnknownKeys = 10;
constexpr std::size_t kLongestKey = 40;

// The claim of a field that gives no value.
template <class Wanted>
Claim<Wanted> noValue(Value value) {
  if (value.is(Kind::Null)) return {value.place()};
  return {.place = value.place(), .garbled = value.brief()};
}

}  // namespace

void FieldReader::warn(Code code, Value value, std::string_view right) {
  if (findings_.has(code)) return;
  add({.code = code,
       .place = value.place(),
       .claimed = value.brief(),
       .right = std::string(right)});
}

void FieldReader::reject(Code code, Value value, std::string_view key) {
  const bool absent = value.is(Kind::Null);
  add({.code = code,
       .detail = absent ? Detail::Absent : Detail::Unreadable,
       .place = value.place(),
       .subject = std::string(key),
       .claimed = absent ? "" : value.brief()});
}

bool FieldReader::isSet(Code code, Value value, std::string_view key) {
  if (value.blank()) return false;
  const std::optional<bool> set = flag(value).value;
  if (!set) reject(code, value, key);
  return set == true;
}

const Key* FieldReader::findKey(Value member, std::span<const Key> keys) {
  for (const Key& key : keys) {
    if (key.since <= format_ && key.name == member.key()) return &key;
  }
  // The path of every finding under a key repeats it, so a long one is never taken for ours.
  const std::string plain = member.key().size() <= kLongestKey ? folded(member.key()) : "";
  const std::string shown = shortened(member.key(), kLongestKey);
  for (const Key& key : keys) {
    if (key.since > format_ || folded(key.name) != plain) continue;
    add({.code = Code::KeySpelling,
         .place = member.place(),
         .claimed = shown,
         .right = std::string(key.name)});
    return &key;
  }
  if (unknownKeys_.empty()) firstUnknownKey_ = member.place();
  if (unknownKeys_.size() < kMostUnknownKeys &&
      std::find(unknownKeys_.begin(), unknownKeys_.end(), shown) == unknownKeys_.end()) {
    unknownKeys_.push_back(shown);
  }
  return nullptr;
}

void FieldReader::warnOfUnknownKeys() {
  if (unknownKeys_.empty()) return;
  std::string list;
  for (const std::string& key : unknownKeys_) list += (list.empty() ? "" : ", ") + key;
  add({.code = Code::UnknownKey, .place = firstUnknownKey_, .claimed = std::move(list)});
}

void FieldReader::findMembers(Value object, std::span<const Key> keys, std::span<Value> values) {
  std::fill(values.begin(), values.end(), object.missingMember());
  if (!object.is(Kind::Object)) return;
  for (const Value member : object) {
    const Key* key = findKey(member, keys);
    if (key == nullptr) continue;
    Value& value = values[key - keys.data()];
    if (value.exists()) {
      const bool same = value.sameAs(member);
      add({.code = same ? Code::DuplicateKey : key->ifAmbiguous,
           .detail = same ? Detail::None : Detail::TwoValues,
           .place = member.place(),
           .subject = std::string(key->name),
           .claimed = value.brief(),
           .right = member.brief()});
    }
    value = member;
  }
}

Claim<int> FieldReader::integer(Value value) {
  if (value.is(Kind::Integer)) return {value.place(), value.integer()};
  if (value.is(Kind::String) || value.is(Kind::Decimal)) {
    if (const auto number = wholeNumber(value.text())) {
      warn(value.is(Kind::String) ? Code::NumberAsText : Code::NumberAsDecimal, value);
      return {value.place(), number};
    }
  }
  return noValue<int>(value);
}

Claim<bool> FieldReader::flag(Value value) {
  const std::string word(trimmed(value.toText()));
  const bool set = word == "1" || folded(word) == "true";
  if (!set && word != "0" && folded(word) != "false") return noValue<bool>(value);
  if (!value.is(Kind::Boolean)) warn(Code::ValueSpelling, value, set ? "true" : "false");
  return {value.place(), set};
}

Claim<Dice> FieldReader::someDice(Value value) {
  if (value.is(Kind::String) || value.is(Kind::Integer)) {
    const auto dice = diceIn(value.toText());
    if (!dice) return noValue<Dice>(value);
    warn(Code::NumberAsText, value);
    return {value.place(), dice};
  }
  if (!value.is(Kind::Array)) return noValue<Dice>(value);
  Dice dice;
  for (const Value die : value) {
    const Face face = die.is(Kind::Integer) ? die.integer() : integer(die).value.value_or(0);
    if (!isFace(face) || dice.isWholeRoll()) return noValue<Dice>(value);
    dice.add(face);
  }
  return {value.place(), dice};
}

Claim<Dice> FieldReader::fiveDice(Value value) {
  Claim<Dice> dice = someDice(value);
  if (dice.value && !dice.value->isWholeRoll()) return noValue<Dice>(value);
  return dice;
}

Claim<Box> FieldReader::box(Value value, const Rules& rules) {
  if (const auto exact = value.is(Kind::String) ? rules.boxWithId(value.text()) : std::nullopt) {
    return {value.place(), exact};
  }
  const auto line = wholeNumber(value.toText());
  const auto named = findBox(rules, line ? std::to_string(*line) : value.toText());
  if (!named) return noValue<Box>(value);
  warn(Code::BoxName, value, idOf(rules, *named));
  return {value.place(), named};
}

Claim<Cell> FieldReader::cell(Value value, const Rules& rules) {
  const std::string text = value.toText();
  const std::size_t at = text.rfind('@');
  std::optional<int> column;
  if (at != std::string::npos) {
    column = wholeNumber(text.substr(at + 1));
  } else if (rules.columnCount() == 1) {
    column = 1;
  }
  const std::optional<Box> named = findBox(rules, text.substr(0, at));
  if (!named || column < 1 || column > rules.columnCount()) return noValue<Cell>(value);
  const Cell found{*named, *column - 1};
  if (text.substr(0, at) != idOf(rules, *named)) warn(Code::BoxName, value, keyOf(rules, found));
  return {value.place(), found};
}

}  // namespace yams::record

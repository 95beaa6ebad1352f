#include "core/record/clean_rules.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/record/numbers.hpp"
#include "core/rules/box_id.hpp"
#include "core/rules/presets.hpp"

namespace yams::record {
namespace {

constexpr Code kBad = Code::BadRules;
constexpr Key kRulesKeys[] = {{"format", kBad}, {"name", kBad},  {"boxes", kBad},  {"spread", kBad},
                              {"bonus", kBad},  {"joker", kBad}, {"columns", kBad}};
constexpr Key kBoxKeys[] = {
    {"id", kBad}, {"label", kBad}, {"needs", kBad}, {"points", kBad}, {"dice", kBad}};
constexpr Key kBonusKeys[] = {{"at", kBad}, {"points", kBad}, {"grows", kBad}};
constexpr Key kJokerKeys[] = {{"extra", kBad}};
constexpr Key kColumnKeys[] = {{"kind", kBad}, {"times", kBad}};

constexpr std::array kPaidDiceChoices{PaidDice::None, PaidDice::Matched, PaidDice::All};
constexpr std::array kSpreadChoices{Spread::Difference, Spread::TimesAces, Spread::Ordered};

constexpr std::size_t kLongestShownKey = 40;

std::size_t characterCountOf(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) takeCharacter(text);
  return count;
}

void addToList(std::string& list, std::string_view word) {
  if (!list.empty()) list += ", ";
  list += word;
}

// "AA BB" is "aabb", "1-2-3-4" is "1234", and "Sum ≤ 10" is "sum<=10".
std::string plainPattern(std::string_view text) {
  if (const auto dice = diceIn(text)) return dice->toString();
  std::string plain;
  while (!text.empty()) {
    const char32_t c = lowerCase(takeCharacter(text).value_or(kReplacementCharacter));
    if (c == U'≤' || c == U'≥') {
      plain += c == U'≤' ? "<=" : ">=";
    } else if (c != ' ' && c != U'\u00A0' && c != U'\u202F') {
      appendUtf8(plain, c);
    }
  }
  return plain;
}

// Whether it is written as a pattern is, whether or not five dice can hold it.
bool looksLikePattern(std::string_view text) {
  const auto isAllOf = [](std::string_view part, std::string_view set) {
    return !part.empty() && part.find_first_not_of(set) == std::string_view::npos;
  };
  if (text.starts_with("sum<=") || text.starts_with("sum>=")) {
    return isAllOf(text.substr(text.find('=') + 1), "0123456789");
  }
  return isAllOf(text, "0123456789") || isAllOf(text, "abcdefghijklmnopqrstuvwxyz");
}

// After a refusal each step goes on with a harmless value, so that one reading finds every error.
class RulesCleaner {
 public:
  explicit RulesCleaner(FieldReader& reader) : reader_(reader) {}

  std::optional<Rules> rules(Value object) {
    if (!hasKnownFormat(object)) return std::nullopt;
    [[maybe_unused]] const auto [format, name, boxes, spread, bonus, joker, columns] =
        members(object, kRulesKeys);
    sheet_.name = words(name, "name");
    if (folded(spread.toText()) != "none") {
      sheet_.spread = choice(spread, "spread", kSpreadChoices, Spread::None);
    }
    readBoxes(boxes);
    readColumns(columns);
    if (isGiven(bonus)) sheet_.bonus = bonusOf(bonus);
    if (isGiven(joker)) sheet_.joker = jokerOf(joker);
    // A box or a column that could not be read would be missed here, and blamed twice.
    if (!refused()) checkParts(spread, joker);
    if (refused()) return std::nullopt;
    return rulesFrom(std::move(sheet_));
  }

 private:
  bool refused() const { return reader_.findings().has(kBad); }

  static bool isGiven(Value value) { return value.is(Value::Kind::Object) || !value.blank(); }

  void refuse(Detail detail, Value value, std::string_view subject = {}, std::string right = {}) {
    reader_.add({.code = kBad,
                 .detail = detail,
                 .place = value.place(),
                 .subject = std::string(subject),
                 .claimed = value.brief(),
                 .right = std::move(right)});
  }

  bool hasKnownFormat(Value object) {
    if (!object.is(Value::Kind::Object)) {
      refuse(Detail::NotAnObject, object);
      return false;
    }
    const Value format = object.member("format");
    const std::optional<int> version = reader_.integer(format).value;
    if (format.blank() || (version >= 1 && version <= kRulesFormat)) return true;
    if (version > kRulesFormat) {
      reader_.add({.code = Code::NewerFormat,
                   .detail = Detail::OfRules,
                   .place = format.place(),
                   .claimed = format.brief(),
                   .right = std::to_string(kRulesFormat)});
    } else {
      reader_.reject(kBad, format, "format");
    }
    return false;
  }

  // A record may have keys that we do not know. In rules, one would change the game unnoticed.
  template <std::size_t kCount>
  std::array<Value, kCount> members(Value object, const Key (&keys)[kCount]) {
    refuseOtherKeys(object, keys);
    return reader_.members(object, keys);
  }

  void refuseOtherKeys(Value object, std::span<const Key> keys) {
    std::string known;
    for (const Key& key : keys) addToList(known, key.name);
    for (const Value member : object) {
      const std::string plain = member.key().size() <= kLongestShownKey ? folded(member.key()) : "";
      const auto isThis = [&](const Key& key) { return key.name == plain; };
      if (std::any_of(keys.begin(), keys.end(), isThis)) continue;
      refuse(Detail::OtherKey, member, shortened(member.key(), kLongestShownKey), known);
    }
  }

  bool isObject(Value value, std::string example) {
    if (value.is(Value::Kind::Object)) return true;
    refuse(Detail::NeedsBraces, value, {}, std::move(example));
    return false;
  }

  bool isList(Value value, std::string_view key, int least, int most) {
    if (!value.is(Value::Kind::Array)) {
      refuse(value.is(Value::Kind::Null) ? Detail::Absent : Detail::NeedsBrackets, value, key);
    } else if (value.size() < least) {
      refuse(Detail::EmptyList, value, key);
    } else if (value.size() > most) {
      refuse(Detail::LongList, value, key, std::to_string(most));
    } else {
      return true;
    }
    return false;
  }

  int number(Value value, std::string_view key, int least, int most) {
    const Claim<int> given = reader_.integer(value);
    if (given.value >= least && given.value <= most) return *given.value;
    refuse(given.absent() ? Detail::Absent : Detail::OutOfRange, value, key,
           std::to_string(least) + "–" + std::to_string(most));
    return least;
  }

  // The default is the least.
  int optionalNumber(Value value, std::string_view key, int least, int most) {
    return value.is(Value::Kind::Null) ? least : number(value, key, least, most);
  }

  bool flag(Value value, std::string_view key) {
    if (value.is(Value::Kind::Null)) return false;
    const std::string text = folded(value.toText());
    const bool set = text == "true" || text == "1";
    if (!set && text != "false" && text != "0") {
      refuse(Detail::NotAChoice, value, key, "true, false");
    } else if (!value.is(Value::Kind::Boolean)) {
      reader_.warn(Code::ValueSpelling, value, set ? "true" : "false");
    }
    return set;
  }

  template <class Choice, std::size_t kCount>
  Choice choice(Value value, std::string_view key, const std::array<Choice, kCount>& choices,
                Choice usual) {
    if (value.blank()) return usual;
    std::string known;
    for (const Choice candidate : choices) {
      const std::string_view id = idOf(candidate);
      addToList(known, id);
      if (folded(id) != folded(value.toText())) continue;
      if (id != value.toText()) reader_.warn(Code::ValueSpelling, value, id);
      return candidate;
    }
    refuse(Detail::NotAChoice, value, key, std::move(known));
    return usual;
  }

  // One line that is safe to print.
  std::string words(Value value, std::string_view key) {
    if (value.blank()) return {};
    if (value.isContainer()) reader_.reject(kBad, value, key);
    std::string text(trimmed(value.toText()));
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
    if (characterCountOf(text) <= kLongestRulesText) return printable(text);
    refuse(Detail::LongText, value, key, std::to_string(kLongestRulesText));
    return {};
  }

  const BoxDefinition* boxWith(std::string_view id) const {
    for (const BoxDefinition& box : sheet_.boxes) {
      if (box.id == id) return &box;
    }
    return nullptr;
  }

  std::string boxId(Value value) {
    std::string id(trimmed(value.toText()));
    if (value.is(Value::Kind::Null)) {
      refuse(Detail::Absent, value, "id");
    } else if (!isBoxId(id) || value.is(Value::Kind::Boolean)) {
      refuse(Detail::BadId, value, {}, newBoxId(id, {}));
    } else if (id.size() > kLongestRulesText) {
      refuse(Detail::LongText, value, "id", std::to_string(kLongestRulesText));
    } else if (isUpperBoxId(id)) {
      refuse(Detail::UpperId, value);
    } else if (boxWith(id) != nullptr) {
      refuse(Detail::SharedId, value);
    }
    return id;
  }

  void addPattern(Value value, std::vector<Pattern>& patterns) {
    const bool isText = value.is(Value::Kind::String) || value.is(Value::Kind::Integer);
    const std::string text = isText ? plainPattern(value.toText()) : "";
    const std::optional<Pattern> pattern = Pattern::parse(text);
    if (!pattern) {
      refuse(looksLikePattern(text) ? Detail::ImpossiblePattern : Detail::BadPattern, value);
      return;
    }
    if (text != value.toText()) reader_.warn(Code::ValueSpelling, value, pattern->text());
    if (std::find(patterns.begin(), patterns.end(), *pattern) == patterns.end()) {
      patterns.push_back(*pattern);
    }
  }

  std::vector<Pattern> patternsOf(Value needs) {
    std::vector<Pattern> patterns;
    if (needs.is(Value::Kind::Null)) return patterns;
    if (!needs.isContainer()) {
      addPattern(needs, patterns);
    } else if (isList(needs, "needs", 1, kMaxPatterns)) {
      for (const Value item : needs) addPattern(item, patterns);
    }
    return patterns;
  }

  void readBox(Value object) {
    const auto [id, label, needs, points, dice] = members(object, kBoxKeys);
    BoxDefinition box{.id = boxId(id)};
    const bool inSpread =
        sheet_.spread != Spread::None && (box.id == kPlusId || box.id == kMoinsId);
    box.needs = patternsOf(needs);
    box.points = optionalNumber(points, "points", 0, kMaxPoints);
    box.dice = choice(dice, "dice", kPaidDiceChoices, inSpread ? PaidDice::All : PaidDice::None);
    box.label = words(label, "label");
    if (inSpread) {
      if (!box.needs.empty()) refuse(Detail::SpreadBox, needs, box.id);
      if (box.points != 0) refuse(Detail::SpreadBox, points, box.id);
      if (box.dice == PaidDice::None) refuse(Detail::SpreadBox, dice, box.id);
      box.dice = PaidDice::All;
    }
    sheet_.boxes.push_back(std::move(box));
  }

  void readBoxes(Value boxes) {
    if (!isList(boxes, "boxes", 0, kMaxLowerBoxes)) return;
    for (const Value item : boxes) {
      if (isObject(item, R"({"id": "chance", "dice": "all"})")) readBox(item);
    }
  }

  // A column may be given by its kind alone.
  ColumnDefinition columnOf(Value value) {
    if (value.is(Value::Kind::String) && !value.blank()) {
      return {choice(value, "kind", kColumnKinds, ColumnKind::Free)};
    }
    if (!isObject(value, R"({"kind": "free"})")) return {};
    const auto [kind, times] = members(value, kColumnKeys);
    return {choice(kind, "kind", kColumnKinds, ColumnKind::Free),
            optionalNumber(times, "times", 1, kMaxTimes)};
  }

  void readColumns(Value columns) {
    if (columns.is(Value::Kind::Null) || !isList(columns, "columns", 1, kMaxColumns)) return;
    sheet_.columns.clear();
    for (const Value item : columns) sheet_.columns.push_back(columnOf(item));
  }

  std::optional<Bonus> bonusOf(Value value) {
    if (!isObject(value, R"({"at": 63, "points": 35})")) return std::nullopt;
    const auto [at, points, grows] = members(value, kBonusKeys);
    return Bonus{number(at, "at", 1, kMaxBonusAt), number(points, "points", 0, kMaxPoints),
                 flag(grows, "grows")};
  }

  std::optional<Joker> jokerOf(Value value) {
    if (!isObject(value, R"({"extra": 100})")) return std::nullopt;
    const auto [extra] = members(value, kJokerKeys);
    return Joker{number(extra, "extra", 0, kMaxPoints)};
  }

  void checkParts(Value spread, Value joker) {
    if (sheet_.spread != Spread::None &&
        (boxWith(kPlusId) == nullptr || boxWith(kMoinsId) == nullptr)) {
      refuse(Detail::SpreadWithoutBoxes, spread);
    }
    if (!sheet_.joker) return;
    if (boxWith(kYamsId) == nullptr) refuse(Detail::JokerWithoutBox, joker);
    if (sheet_.columns.size() > 1 || sheet_.columns.front().kind != ColumnKind::Free) {
      refuse(Detail::JokerWithColumns, joker);
    }
  }

  FieldReader& reader_;
  Definition sheet_;
};

}  // namespace

std::optional<Rules> cleanRules(FieldReader& reader, Value value) {
  if (!value.whole()) return std::nullopt;
  return RulesCleaner(reader).rules(value);
}

}  // namespace yams::record

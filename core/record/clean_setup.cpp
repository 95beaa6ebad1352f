#include "core/record/clean_setup.hpp"

#include <algorithm>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/record/date.hpp"
#include "core/record/numbers.hpp"
#include "core/rules/first_presets.hpp"

namespace yams::record {
namespace {

using Kind = Value::Kind;

constexpr Key kParameterKeys[] = {
    {"code", Code::DuplicateKey}, {"date", Code::DuplicateKey}, {"format", Code::NotARecord},
    {"rules", Code::NotARecord},  {"seed", Code::SeedMismatch}, {"id", Code::DuplicateKey},
};
constexpr Key kPlayerKeys[] = {
    {"id", Code::BadPlayer}, {"pseudo", Code::BadPlayer}, {"bot", Code::DuplicateKey}};

// False for a format that we cannot read.
bool checkFormat(FieldReader& reader, Value format) {
  const Claim<int> version = reader.integer(format);
  if (format.blank() || (version.value >= 1 && version.value <= kFormatVersion)) return true;
  if (version.value > kFormatVersion ||
      (format.is(Kind::Decimal) && !format.text().starts_with('-'))) {
    reader.add({.code = Code::NewerFormat,
                .place = format.place(),
                .claimed = format.brief(),
                .right = std::to_string(kFormatVersion)});
  } else {
    reader.reject(Code::NotARecord, format, "format");
  }
  return false;
}

const Rules& rulesOf(FieldReader& reader, Value name) {
  if (!name.isContainer() && trimmed(name.toText()).empty()) return yamsRules();
  for (const Rules& rules : firstPresets()) {
    if (folded(rules.id()) == folded(name.toText())) return rules;
  }
  reader.add({.code = Code::NotARecord,
              .detail = Detail::UnknownRules,
              .place = name.place(),
              .claimed = name.brief()});
  return yamsRules();
}

std::optional<Seed> seedOf(FieldReader& reader, Value text) {
  if (text.blank()) return std::nullopt;
  const auto seed = parseInteger<Seed>(wholeDigits(text.toText()).value_or(""));
  if (!seed) reader.reject(Code::SeedMismatch, text, "seed");
  return seed;
}

std::string dateOf(FieldReader& reader, Value value) {
  std::string text = value.toText();
  if (text.empty()) return text;
  auto date = readDate(text);
  if (!date) {
    reader.warn(Code::BadDate, value);
    return text;
  }
  if (date->iso != text) {
    reader.add({.code = Code::DateForm,
                .detail = date->ambiguous ? Detail::DayFirst : Detail::None,
                .place = value.place(),
                .claimed = value.brief(),
                .right = date->iso});
  }
  return std::move(date->iso);
}

Player playerOf(FieldReader& reader, Value pseudo, Value bot, const std::vector<Player>& others) {
  Player player{.name = pseudo.toText(), .bot = botLevelWithId(folded(bot.toText()))};
  const auto sameName = [&](const Player& other) { return other.name == player.name; };
  if (pseudo.isContainer()) {
    reader.reject(Code::BadPlayer, pseudo, "pseudo");
  } else if (trimmed(player.name).empty()) {
    reader.warn(Code::BlankName, pseudo);
  } else if (std::any_of(others.begin(), others.end(), sameName)) {
    reader.warn(Code::EqualNames, pseudo);
  }
  if (!player.bot && !bot.blank()) reader.warn(Code::UnknownBot, bot);
  return player;
}

// A player whose id is of no use takes the first free one from his place in the list.
int idOf(FieldReader& reader, Value value, const Roster& roster) {
  const auto id = reader.integer(value).value;
  if (id && !roster.seatOf(*id)) return *id;
  if (id) {
    reader.add({.code = Code::BadPlayer,
                .detail = Detail::SharedId,
                .place = value.place(),
                .claimed = value.brief()});
  } else {
    reader.reject(Code::BadPlayer, value, "id");
  }
  int free = roster.size() + (roster.seatOf(0) ? 0 : 1);
  while (roster.seatOf(free)) ++free;
  return free;
}

}  // namespace

std::optional<Seat> Roster::seatOf(int id) const {
  const auto found = std::find(ids_.begin(), ids_.end(), id);
  if (found == ids_.end()) return std::nullopt;
  return static_cast<Seat>(found - ids_.begin());
}

bool Roster::countsFromOne() const {
  return ids_.empty() || (ids_.front() == 1 && ids_.back() == size());
}

Seat Roster::add(int id) {
  ids_.insert(std::upper_bound(ids_.begin(), ids_.end(), id), id);
  return *seatOf(id);
}

void readParameters(FieldReader& reader, Value parameters, Setup& setup) {
  const auto [code, date, format, rules, seed, id] = reader.members(parameters, kParameterKeys);
  if (!checkFormat(reader, format)) return;
  if (parameters.whole() && (code.toText().empty() && date.toText().empty())) {
    reader.add({.code = Code::Parameters, .place = parameters.place()});
  }
  setup.rules = rulesOf(reader, rules);
  setup.seed = seedOf(reader, seed);
  setup.id = trimmed(id.toText());
  setup.code = code.toText();
  setup.date = dateOf(reader, date);
}

Roster readPlayers(FieldReader& reader, Value players, Setup& setup) {
  if (!players.is(Kind::Array)) return {};
  if (const int count = players.size(); count > kMaxPlayers || (count == 0 && players.whole())) {
    reader.add({.code = count == 0 ? Code::NotARecord : Code::TooLarge,
                .detail = Detail::PlayerCount,
                .place = players.place(),
                .claimed = std::to_string(count),
                .right = std::to_string(kMaxPlayers)});
    return {};
  }
  Roster roster;
  for (const Value entry : players) {
    if (!entry.whole()) break;
    const auto [id, pseudo, bot] = reader.members(entry, kPlayerKeys);
    Player player = playerOf(reader, pseudo, bot, setup.players);
    const Seat seat = roster.add(idOf(reader, id, roster));
    setup.players.insert(setup.players.begin() + seat, std::move(player));
  }
  if (!roster.countsFromOne()) reader.add({.code = Code::PlayerIds, .place = players.place()});
  return roster;
}

}  // namespace yams::record

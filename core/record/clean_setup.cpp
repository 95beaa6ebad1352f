#include "core/record/clean_setup.hpp"

#include <algorithm>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/record/clean_rules.hpp"
#include "core/record/date.hpp"
#include "core/record/draw_claim.hpp"
#include "core/record/numbers.hpp"
#include "core/rules/first_presets.hpp"
#include "core/rules/presets.hpp"

namespace yams::record {
namespace {

using Kind = Value::Kind;

constexpr Key kParameterKeys[] = {
    {"code", Code::DuplicateKey},      {"date", Code::DuplicateKey}, {"format", Code::NotARecord},
    {"rules", Code::NotARecord},       {"seed", Code::SeedMismatch}, {"id", Code::DuplicateKey},
    {"stopped", Code::MissingTurn, 2}, {"draw", Code::DrawMismatch},
};
constexpr Key kPlayerKeys[] = {
    {"id", Code::BadPlayer},      {"pseudo", Code::BadPlayer},  {"bot", Code::DuplicateKey},
    {"left", Code::BadPlayer, 2}, {"away", Code::BadPlayer, 2}, {"helped", Code::DuplicateKey},
};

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

const Rules* presetNamed(Value name) {
  for (const Rules& rules : presets()) {
    if (folded(rules.id()) == folded(name.toText())) return &rules;
  }
  return nullptr;
}

// The format comes before the other parameters, since it says which there are. Rules that format 1
// does not have can only mean format 2.
int formatOf(Value parameters) {
  const Value rules = parameters.member("rules");
  const Rules* named = presetNamed(rules);
  if (rules.is(Kind::Object) || (named != nullptr && firstPreset(*named) == nullptr)) return 2;
  return wholeNumber(parameters.member("format").toText()) == 2 ? 2 : 1;
}

std::optional<Rules> rulesOf(FieldReader& reader, Value value) {
  if (value.is(Kind::Object)) return cleanRules(reader, value);
  if (!value.isContainer() && trimmed(value.toText()).empty()) return yamsRules();
  if (const Rules* named = presetNamed(value)) {
    if (firstPreset(*named) == nullptr) {
      reader.add({.code = Code::Parameters,
                  .detail = Detail::PresetId,
                  .place = value.place(),
                  .claimed = value.brief()});
    }
    return *named;
  }
  reader.add({.code = Code::NotARecord,
              .detail = Detail::UnknownRules,
              .place = value.place(),
              .claimed = value.brief()});
  return std::nullopt;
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

Presence presenceOf(FieldReader& reader, Value left, Value away, const Setup& setup) {
  const bool hasLeft = reader.isSet(Code::BadPlayer, left, "left");
  if (!reader.isSet(Code::BadPlayer, away, "away") && !hasLeft) return Presence::Present;
  if (hasLeft && setup.draw) return Presence::Left;
  if (!setup.seed && !setup.draw) return hasLeft ? Presence::Left : Presence::Away;
  reader.add({.code = Code::BadPlayer,
              .detail = Detail::Seeded,
              .place = (hasLeft ? left : away).place(),
              .subject = hasLeft ? "left" : "away"});
  return Presence::Present;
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

bool readParameters(FieldReader& reader, Value parameters, Record& record) {
  Setup& setup = record.setup;
  reader.setFormat(formatOf(parameters));
  const auto [code, date, format, rules, seed, id, stopped, draw] =
      reader.members(parameters, kParameterKeys);
  if (!checkFormat(reader, format)) return false;
  if (parameters.whole() && (code.toText().empty() && date.toText().empty())) {
    reader.add({.code = Code::Parameters, .place = parameters.place()});
  }
  const std::optional<Rules> given = rulesOf(reader, rules);
  if (!given) return false;
  if (parameters.whole() && reader.integer(format).value.value_or(1) < reader.format()) {
    reader.add({.code = Code::Parameters, .detail = Detail::LowFormat, .place = format.place()});
  }
  record.stopped = reader.isSet(Code::MissingTurn, stopped, "stopped");
  setup.rules = *given;
  setup.seed = seedOf(reader, seed);
  setup.draw = readDraw(reader, draw);
  record.drawPlace = draw.place();
  setup.id = trimmed(id.toText());
  setup.code = code.toText();
  setup.date = dateOf(reader, date);
  return true;
}

Roster readPlayers(FieldReader& reader, Value players, Record& record) {
  Setup& setup = record.setup;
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
  std::vector<bool> hadHelp;
  for (const Value entry : players) {
    if (!entry.whole()) break;
    const auto [id, pseudo, bot, left, away, helped] = reader.members(entry, kPlayerKeys);
    Player player = playerOf(reader, pseudo, bot, setup.players);
    const Seat seat = roster.add(idOf(reader, id, roster));
    setup.players.insert(setup.players.begin() + seat, std::move(player));
    record.presence.insert(record.presence.begin() + seat, presenceOf(reader, left, away, setup));
    hadHelp.insert(hadHelp.begin() + seat, helped.toText() == "true");
  }
  for (Seat seat = 0; seat < roster.size(); ++seat) setup.helped[seat] = hadHelp[seat];
  if (!roster.countsFromOne()) reader.add({.code = Code::PlayerIds, .place = players.place()});
  return roster;
}

}  // namespace yams::record

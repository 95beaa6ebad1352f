#include "core/g2048/save.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::g2048 {
namespace {

using Kind = SaveError::Kind;

constexpr std::string_view kGameFormat = "yams-2048";
constexpr std::string_view kBestScoresFormat = "yams-2048-best";
constexpr std::uint64_t kVersion = 1;

// In the order of `kDirections`.
constexpr std::string_view kMoveLetters = "LRUD";

SaveError badField(std::string_view field) { return {Kind::BadField, field}; }

Json headerOf(std::string_view format) { return {{"format", format}, {"version", kVersion}}; }

std::optional<std::uint64_t> countAt(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_number_unsigned()) return std::nullopt;
  return found->get<std::uint64_t>();
}

std::optional<std::string_view> textAt(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_string()) return std::nullopt;
  return found->get_ref<const std::string&>();
}

// Both formats hold a handful of values. Deep nesting would overflow the stack, and a flood of keys
// takes quadratic time, so such a text is not even parsed.
bool hasFewValues(std::string_view text) {
  constexpr std::ptrdiff_t kMaxValues = 100;
  const auto opensValue = [](char c) { return c == '{' || c == '[' || c == ','; };
  return std::count_if(text.begin(), text.end(), opensValue) <= kMaxValues;
}

Result<Json, SaveError> readDocument(std::string_view bytes, std::string_view format) {
  const std::string text = decode(bytes).utf8;
  if (!hasFewValues(text)) return SaveError{Kind::OtherFormat};
  Json document = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (document.is_discarded()) return SaveError{Kind::NotJson};
  if (textAt(document, "format") != format) return SaveError{Kind::OtherFormat};
  const std::uint64_t version = countAt(document, "version").value_or(0);
  if (version == 0) return badField("version");
  if (version > kVersion) return SaveError{Kind::NewerVersion, {}, version};
  return document;
}

std::optional<SaveError> replay(Game& game, std::string_view letters) {
  for (const char letter : letters) {
    const std::uint64_t number = game.moves().size() + 1;
    const std::size_t index = kMoveLetters.find(letter);
    if (index == std::string_view::npos) return SaveError{Kind::UnknownMove, {}, number};
    if (!game.play(kDirections[index])) return SaveError{Kind::ImpossibleMove, {}, number};
  }
  return std::nullopt;
}

}  // namespace

std::string writeGame(const Game& game) {
  std::string letters;
  letters.reserve(game.moves().size());
  for (const Direction move : game.moves()) letters += kMoveLetters[static_cast<std::size_t>(move)];
  Json document = headerOf(kGameFormat);
  document["size"] = game.size().side();
  document["seed"] = std::to_string(game.seed());  // A JavaScript number would round it.
  document["score"] = game.score();
  document["moves"] = "";
  // Every move writes the save. The letters need no escaping, which would take most of that time.
  std::string line = toLine(document) + '\n';
  return line.insert(line.rfind('"'), letters);
}

Result<Game, SaveError> readGame(std::string_view bytes) {
  const Result<Json, SaveError> read = readDocument(bytes, kGameFormat);
  if (!read) return read.error();
  const Json& document = *read;
  const auto size = Size::of(static_cast<std::int64_t>(countAt(document, "size").value_or(0)));
  if (!size) return badField("size");
  const auto seed = parseInteger<Seed>(textAt(document, "seed").value_or(""));
  if (!seed) return badField("seed");
  const auto score = countAt(document, "score");
  if (!score) return badField("score");
  const auto letters = textAt(document, "moves");
  if (!letters) return badField("moves");

  Game game(*size, *seed);
  if (const auto error = replay(game, *letters)) return *error;
  if (game.score() != *score) return SaveError{Kind::WrongScore, {}, *score, game.score()};
  return game;
}

std::string writeBestScores(const BestScores& scores) {
  Json bySide = Json::object();
  for (int side = Size::kMin; side <= Size::kMax; ++side) {
    if (const Points best = scores.of(*Size::of(side)); best > 0)
      bySide[std::to_string(side)] = best;
  }
  Json document = headerOf(kBestScoresFormat);
  document["best"] = std::move(bySide);
  return toLine(document) + '\n';
}

Result<BestScores, SaveError> readBestScores(std::string_view bytes) {
  const Result<Json, SaveError> read = readDocument(bytes, kBestScoresFormat);
  if (!read) return read.error();
  const Json& document = *read;
  const auto bySide = document.find("best");
  if (bySide == document.end() || !bySide->is_object()) return badField("best");
  BestScores scores;
  for (auto entry = bySide->begin(); entry != bySide->end(); ++entry) {
    const auto size = Size::of(parseInteger<int>(entry.key()).value_or(0));
    if (!size || !entry->is_number_unsigned()) return badField("best");
    scores.record(*size, entry->get<Points>());
  }
  return scores;
}

}  // namespace yams::g2048

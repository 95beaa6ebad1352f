#include "core/g2048/save.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/g2048/history.hpp"

namespace yams::g2048 {
namespace {

using SaveFault = SaveError::Kind;

constexpr std::string_view kGameFormat = "yams-2048";
constexpr std::string_view kBestScoresFormat = "yams-2048-best";
constexpr std::string_view kHistoryFormat = "yams-2048-history";
constexpr std::uint64_t kVersion = 1;

// In the order of `kDirections`.
constexpr std::string_view kMoveLetters = "LRUD";

SaveError badField(std::string_view field) { return {SaveFault::BadField, field}; }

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

// No format holds more values than this. Deep nesting would overflow the stack, and a flood of keys
// takes quadratic time, so such a text is not even parsed.
bool hasFewValues(std::string_view text) {
  constexpr std::ptrdiff_t kMaxValues = 400;
  const auto opensValue = [](char c) { return c == '{' || c == '[' || c == ','; };
  return std::count_if(text.begin(), text.end(), opensValue) <= kMaxValues;
}

Result<Json, SaveError> readDocument(std::string_view bytes, std::string_view format) {
  const std::string text = decode(bytes).utf8;
  if (!hasFewValues(text)) return SaveError{SaveFault::OtherFormat};
  Json document = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (document.is_discarded()) return SaveError{SaveFault::NotJson};
  if (textAt(document, "format") != format) return SaveError{SaveFault::OtherFormat};
  const std::uint64_t version = countAt(document, "version").value_or(0);
  if (version == 0) return badField("version");
  if (version > kVersion) return SaveError{SaveFault::NewerVersion, {}, version};
  return document;
}

std::string lettersOf(const std::vector<Direction>& moves) {
  std::string letters;
  letters.reserve(moves.size());
  for (const Direction move : moves) letters += kMoveLetters[static_cast<std::size_t>(move)];
  return letters;
}

// The fields that a saved game and a game of the history share.
void putGameFields(Json& object, Size size, Seed seed, Points score, std::string letters) {
  object["size"] = size.side();
  object["seed"] = std::to_string(seed);  // A JavaScript number would round it.
  object["score"] = score;
  object["moves"] = std::move(letters);
}

// Those fields as they are written, before any move is replayed.
Result<PastGame, SaveError> readGameFields(const Json& object) {
  const auto size = Size::of(static_cast<std::int64_t>(countAt(object, "size").value_or(0)));
  if (!size) return badField("size");
  const auto seed = parseInteger<Seed>(textAt(object, "seed").value_or(""));
  if (!seed) return badField("seed");
  const auto score = countAt(object, "score");
  if (!score) return badField("score");
  const auto letters = textAt(object, "moves");
  if (!letters) return badField("moves");

  PastGame game{.size = *size, .seed = *seed, .moves = {}, .score = *score};
  for (const char letter : *letters) {
    const std::size_t index = kMoveLetters.find(letter);
    if (index == std::string_view::npos) {
      return SaveError{SaveFault::UnknownMove, {}, game.moves.size() + 1};
    }
    game.moves.push_back(kDirections[index]);
  }
  return game;
}

std::string writeGameFile(Size size, Seed seed, Points score, const std::vector<Direction>& moves) {
  Json document = headerOf(kGameFormat);
  putGameFields(document, size, seed, score, "");
  // Every move writes the save. The letters need no escaping, which would take most of that time.
  std::string line = toLine(document) + '\n';
  return line.insert(line.rfind('"'), lettersOf(moves));
}

}  // namespace

std::string writeGame(const Game& game) {
  return writeGameFile(game.size(), game.seed(), game.score(), game.moves());
}

std::string writePastGame(const PastGame& game) {
  return writeGameFile(game.size, game.seed, game.score, game.moves);
}

Result<Game, SaveError> readGame(std::string_view bytes) {
  const Result<Json, SaveError> document = readDocument(bytes, kGameFormat);
  if (!document) return document.error();
  const Result<PastGame, SaveError> saved = readGameFields(*document);
  if (!saved) return saved.error();

  Game game(saved->size, saved->seed);
  for (const Direction move : saved->moves) {
    if (!game.play(move)) return SaveError{SaveFault::ImpossibleMove, {}, game.moves().size() + 1};
  }
  if (game.score() != saved->score) {
    return SaveError{SaveFault::WrongScore, {}, saved->score, game.score()};
  }
  return game;
}

std::string writeHistory(const History& history) {
  Json games = Json::array();
  for (const PastGame& game : history.games()) {
    Json entry;
    putGameFields(entry, game.size, game.seed, game.score, lettersOf(game.moves));
    entry["tile"] = game.largestTile;
    entry["over"] = game.over;
    games.push_back(std::move(entry));
  }
  Json document = headerOf(kHistoryFormat);
  document["games"] = std::move(games);
  return toLine(document) + '\n';
}

Result<History, SaveError> readHistory(std::string_view bytes) {
  const Result<Json, SaveError> document = readDocument(bytes, kHistoryFormat);
  if (!document) return document.error();
  const auto entries = document->find("games");
  if (entries == document->end() || !entries->is_array()) return badField("games");
  std::vector<PastGame> games;
  for (const Json& entry : *entries) {
    Result<PastGame, SaveError> game = readGameFields(entry);
    if (!game) return game.error();
    const auto tile = countAt(entry, "tile");
    if (!tile) return badField("tile");
    const auto over = entry.find("over");
    if (over == entry.end() || !over->is_boolean()) return badField("over");
    game->largestTile = *tile;
    game->over = over->get<bool>();
    games.push_back(std::move(*game));
  }
  return History(std::move(games));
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

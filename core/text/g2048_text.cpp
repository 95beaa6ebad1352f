#include "core/text/g2048_text.hpp"

#include "core/base/unicode.hpp"

namespace yams::text {
namespace {

using g2048::Direction;

constexpr Counted kBadSize =
    plural("The board has {0} row, but needs {1} to {2}, separated by \"/\".",
           "The board has {0} rows, but needs {1} to {2}, separated by \"/\".");
constexpr Counted kNotSquare =
    plural("The board is not square: it has {1} rows, and row {2} has {0} cell.",
           "The board is not square: it has {1} rows, and row {2} has {0} cells.");
constexpr Phrase kBadTile =
    tr("Row {0} holds \"{1}\", which is no tile: write 0 for an empty cell, or a power of two "
       "(2, 4, 8… up to 2^{2}).");

constexpr Phrase kNotJson = tr("The file is not valid JSON: it may have been cut short or edited.");
constexpr Phrase kOtherFormat = tr("The file is not a 2048 save.");
constexpr Phrase kNewerVersion =
    tr("The file is in version {0} of the format, which needs a newer yams.");
constexpr Phrase kBadField = tr("The field \"{0}\" is missing or invalid.");
constexpr Phrase kUnknownMove = tr("Move {0} is none of L, R, U and D.");
constexpr Phrase kImpossibleMove = tr("Move {0} is impossible: no tile can move that way.");
constexpr Phrase kWrongScore = tr("The file claims a score of {0}, but its moves give {1}.");

constexpr Phrase phraseOf(Direction direction) {
  switch (direction) {
    case Direction::Left: return tr("left");
    case Direction::Right: return tr("right");
    case Direction::Up: return tr("up");
    case Direction::Down: return tr("down");
  }
  return Phrase{};
}

}  // namespace

std::string_view labelOf(Language language, Direction direction) {
  return phraseOf(direction).in(language);
}

std::optional<Direction> directionCalled(std::string_view word) {
  const std::string wanted = folded(word);
  for (const Direction direction : g2048::kDirections) {
    for (const Language language : kLanguages) {
      if (labelOf(language, direction) == wanted) return direction;
    }
  }
  return std::nullopt;
}

std::string describe(Language language, const g2048::BoardError& error) {
  using Kind = g2048::BoardError::Kind;
  switch (error.kind) {
    case Kind::BadSize:
      return kBadSize(language, static_cast<long long>(error.rows), g2048::Size::kMin,
                      g2048::Size::kMax);
    case Kind::NotSquare:
      return kNotSquare(language, static_cast<long long>(error.cells), error.rows, error.row);
    case Kind::BadTile:
      return kBadTile(language, error.row, printable(error.word), int{g2048::kLargestWrittenRank});
  }
  return {};
}

std::string describe(Language language, const g2048::SaveError& error) {
  using Kind = g2048::SaveError::Kind;
  switch (error.kind) {
    case Kind::NotJson: return kNotJson(language);
    case Kind::OtherFormat: return kOtherFormat(language);
    case Kind::NewerVersion: return kNewerVersion(language, error.found);
    case Kind::BadField: return kBadField(language, error.field);
    case Kind::UnknownMove: return kUnknownMove(language, error.found);
    case Kind::ImpossibleMove: return kImpossibleMove(language, error.found);
    case Kind::WrongScore: return kWrongScore(language, error.found, error.expected);
  }
  return {};
}

}  // namespace yams::text

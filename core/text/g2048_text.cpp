#include "core/text/g2048_text.hpp"

#include "core/base/unicode.hpp"

namespace yams::text {
namespace {

using g2048::Direction;

constexpr Counted kBadSize{
    {"The board has {0} row, but needs {1} to {2}, separated by \"/\".",
     "La grille a {0} ligne, mais il en faut de {1} à {2}, séparées par « / »."},
    {"The board has {0} rows, but needs {1} to {2}, separated by \"/\".",
     "La grille a {0} lignes, mais il en faut de {1} à {2}, séparées par « / »."}};
constexpr Counted kNotSquare{
    {"The board is not square: it has {1} rows, and row {2} has {0} cell.",
     "La grille n'est pas carrée : elle a {1} lignes, et la ligne {2} a {0} case."},
    {"The board is not square: it has {1} rows, and row {2} has {0} cells.",
     "La grille n'est pas carrée : elle a {1} lignes, et la ligne {2} a {0} cases."}};
constexpr Phrase kBadTile{
    "Row {0} holds \"{1}\", which is no tile: write 0 for an empty cell, or a power of two "
    "(2, 4, 8… up to 2^{2}).",
    "La ligne {0} contient « {1} », qui n'est pas une tuile : écrivez 0 pour une case vide, ou une "
    "puissance de deux (2, 4, 8… jusqu'à 2^{2})."};

constexpr Phrase kNotJson{
    "The file is not valid JSON: it may have been cut short or edited.",
    "Le fichier n'est pas du JSON valide : il est peut-être tronqué ou retouché."};
constexpr Phrase kOtherFormat{"The file is not a 2048 save.",
                              "Le fichier n'est pas une sauvegarde de 2048."};
constexpr Phrase kNewerVersion{
    "The file is in version {0} of the format, which needs a newer yams.",
    "Le fichier est dans la version {0} du format, qui demande un yams plus récent."};
constexpr Phrase kBadField{"The field \"{0}\" is missing or invalid.",
                           "Le champ « {0} » est absent ou incorrect."};
constexpr Phrase kUnknownMove{"Move {0} is none of L, R, U and D.",
                              "Le coup {0} n'est ni L, ni R, ni U, ni D."};
constexpr Phrase kImpossibleMove{
    "Move {0} is impossible: no tile can move that way.",
    "Le coup {0} est impossible : aucune tuile ne glisse dans ce sens."};
constexpr Phrase kWrongScore{"The file claims a score of {0}, but its moves give {1}.",
                             "Le fichier annonce un score de {0}, mais ses coups donnent {1}."};

constexpr Phrase phraseOf(Direction direction) {
  switch (direction) {
    case Direction::Left: return {"left", "gauche"};
    case Direction::Right: return {"right", "droite"};
    case Direction::Up: return {"up", "haut"};
    case Direction::Down: return {"down", "bas"};
  }
  return {"", ""};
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

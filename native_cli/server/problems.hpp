// The errors of the API. Programs rely on the status and the code, and people read the message.
#pragma once

#include <chrono>
#include <string>

#include "core/text/phrase.hpp"
#include "native_cli/server/http/message.hpp"

namespace yams::server {

struct Problem {
  Status status;
  std::string_view code;
  std::string message;
  std::chrono::seconds retryAfter{0};  // 0 where waiting does not help.

  Problem retryIn(std::chrono::seconds wait) && {
    retryAfter = wait;
    return std::move(*this);
  }
};

struct ProblemKind {
  Status status;
  std::string_view code;
  text::Phrase message;
  std::chrono::seconds retryAfter{0};

  template <class... Arguments>
  Problem operator()(text::Language language, const Arguments&... arguments) const {
    return {status, code, message(language, arguments...), retryAfter};
  }
};

inline constexpr ProblemKind kNoFile{
    Status::BadRequest,
    "no-file",
    {"Send a whole multipart form, with the record in its field \"file\".",
     "Envoyez un formulaire multipart complet, avec la partie dans son champ « file »."}};
inline constexpr ProblemKind kNotFound{
    Status::NotFound,
    "not-found",
    {"There is nothing at this address.", "Il n'y a rien à cette adresse."}};
inline constexpr ProblemKind kNoPage{
    Status::NotFound,
    "no-page",
    {"This server has the API but not the page, which `make` builds.",
     "Ce serveur a l'API mais pas la page, que construit `make`."}};
inline constexpr ProblemKind kUnknownGame{
    Status::NotFound,
    "unknown-game",
    {"No game has this id.", "Aucune partie n'a cet identifiant."}};
inline constexpr ProblemKind kUnknownRound{
    Status::NotFound,
    "unknown-round",
    {"This game has no such round. Rounds count from 1.",
     "Ce tour n'existe pas dans cette partie. Les tours se comptent à partir de 1."}};
inline constexpr ProblemKind kWrongMethod{
    Status::MethodNotAllowed,
    "method-not-allowed",
    {"This address takes only {0}.", "Cette adresse n'accepte que {0}."}};
inline constexpr ProblemKind kTooLarge{
    Status::ContentTooLarge,
    "too-large",
    {"A record is at most {0} MiB.", "Une partie fait au plus {0} Mio."}};
inline constexpr ProblemKind kTooManyUploads{
    Status::TooManyRequests,
    "too-many-uploads",
    {"Too many uploads: the limit is {0} a minute. Try again in {1} s.",
     "Trop d'envois : la limite est de {0} par minute. Réessayez dans {1} s."}};
inline constexpr ProblemKind kTooManyBytes{
    Status::TooManyRequests,
    "too-many-uploads",
    {"Too many uploads: the limit is {0} MiB a minute. Try again in {1} s.",
     "Trop d’envois : la limite est de {0} Mio par minute. Réessayez dans {1} s."}};
inline constexpr ProblemKind kHeadersTooLarge{Status::HeadersTooLarge,
                                              "headers-too-large",
                                              {"A request's headers are at most {0} KiB.",
                                               "Les en-têtes d'une requête font au plus {0} Kio."}};
inline constexpr ProblemKind kFault{
    Status::InternalError,
    "internal",
    {"The server failed. Its log says why.", "Le serveur a échoué. Son journal dit pourquoi."}};
inline constexpr ProblemKind kDamagedGame{
    Status::InternalError,
    "damaged-game",
    {"The server's copy of game {0} is damaged. Uploading the same file again mends it.",
     "La copie de la partie {0} sur le serveur est endommagée. Renvoyer le même fichier la "
     "répare."}};
inline constexpr ProblemKind kBusy{Status::Unavailable,
                                   "busy",
                                   {"The server is busy. Try again in a moment.",
                                    "Le serveur est occupé. Réessayez dans un instant."},
                                   std::chrono::seconds(1)};
inline constexpr ProblemKind kStorageFull{
    Status::InsufficientStorage,
    "storage-full",
    {"The server's disk is full, so the game was not stored.",
     "Le disque du serveur est plein : la partie n'a pas été enregistrée."}};
inline constexpr ProblemKind kStorageLimit{
    Status::InsufficientStorage,
    "storage-full",
    {"The server has reached its limit of {0} MiB of games, so this one was not stored.",
     "Le serveur a atteint sa limite de {0} Mio de parties : celle-ci n’a pas été enregistrée."}};

}  // namespace yams::server

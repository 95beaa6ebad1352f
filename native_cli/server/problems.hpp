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
    Status::BadRequest, "no-file",
    text::tr("Send a whole multipart form, with the record in its field \"file\".")};
inline constexpr ProblemKind kNotFound{Status::NotFound, "not-found",
                                       text::tr("There is nothing at this address.")};
inline constexpr ProblemKind kNoPage{
    Status::NotFound, "no-page",
    text::tr("This server has the API but not the page, which `make` builds.")};
inline constexpr ProblemKind kUnknownGame{Status::NotFound, "unknown-game",
                                          text::tr("No game has this id.")};
inline constexpr ProblemKind kUnknownRound{
    Status::NotFound, "unknown-round",
    text::tr("This game has no such round. Rounds count from 1.")};
inline constexpr ProblemKind kWrongMethod{Status::MethodNotAllowed, "method-not-allowed",
                                          text::tr("This address takes only {0}.")};
inline constexpr ProblemKind kTooLarge{Status::ContentTooLarge, "too-large",
                                       text::tr("A record is at most {0} MiB.")};
inline constexpr ProblemKind kTooManyUploads{
    Status::TooManyRequests, "too-many-uploads",
    text::tr("Too many uploads: the limit is {0} a minute. Try again in {1} s.")};
inline constexpr ProblemKind kTooManyBytes{
    Status::TooManyRequests, "too-many-uploads",
    text::tr("Too many uploads: the limit is {0} MiB a minute. Try again in {1} s.")};
inline constexpr ProblemKind kHeadersTooLarge{Status::HeadersTooLarge, "headers-too-large",
                                              text::tr("A request’s headers are at most {0} KiB.")};
inline constexpr ProblemKind kFault{Status::InternalError, "internal",
                                    text::tr("The server failed. Its log says why.")};
inline constexpr ProblemKind kDamagedGame{
    Status::InternalError, "damaged-game",
    text::tr("The server’s copy of game {0} is damaged. Uploading the same file again mends it.")};
inline constexpr ProblemKind kBusy{Status::Unavailable, "busy",
                                   text::tr("The server is busy. Try again in a moment."),
                                   std::chrono::seconds(1)};
inline constexpr ProblemKind kStorageFull{
    Status::InsufficientStorage, "storage-full",
    text::tr("The server’s disk is full, so the game was not stored.")};
inline constexpr ProblemKind kStorageLimit{
    Status::InsufficientStorage, "storage-full",
    text::tr("The server has reached its limit of {0} MiB of games, so this one was not stored.")};

}  // namespace yams::server

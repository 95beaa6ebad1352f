// The errors of the routes of tables.
#pragma once

#include "native_cli/server/problems.hpp"

namespace yams::server {

inline constexpr ProblemKind kBadBody{Status::BadRequest, "bad-request",
                                      text::tr("Send a JSON object such as {0}.")};
inline constexpr ProblemKind kBadNonce{
    Status::BadRequest, "bad-request",
    text::tr("The nonce must be {0} hexadecimal digits, drawn at random.")};
inline constexpr ProblemKind kBadAfter{Status::BadRequest, "bad-request",
                                       text::tr("\"after\" takes a version, which is a number.")};
inline constexpr ProblemKind kBadRules{Status::BadRequest, "bad-rules",
                                       text::tr("These rules cannot be played ({0}). {1}")};
inline constexpr ProblemKind kUnknownKey{Status::Unauthorized, "unknown-key",
                                         text::tr("This needs the key of a seat at this table.")};
inline constexpr ProblemKind kUnknownTable{
    Status::NotFound, "unknown-table",
    text::tr("No table has this id. One where nobody plays is removed after a while.")};
inline constexpr ProblemKind kOldVersion{
    Status::Conflict, "old-version",
    text::tr("The table has changed meanwhile, so the move was not made.")};
inline constexpr ProblemKind kTableHasBegun{
    Status::Conflict, "has-begun", text::tr("The game has already begun. You can still watch it.")};
inline constexpr ProblemKind kTableIsFull{
    Status::Conflict, "table-full", text::tr("All {0} seats are taken. You can still watch.")};
inline constexpr ProblemKind kTooManyKeys{Status::Conflict, "too-many-keys",
                                          text::tr("This seat has had its {0} keys.")};
inline constexpr ProblemKind kTableBodyTooLarge{
    Status::ContentTooLarge, "too-large", text::tr("A request about a table is at most {0} KiB.")};
inline constexpr ProblemKind kTooManyTables{
    Status::TooManyRequests, "too-many-tables",
    text::tr("Too many new tables: the limit is {0} a minute. Try again in {1} s.")};
inline constexpr ProblemKind kDamagedTable{
    Status::InternalError, "damaged-table",
    text::tr("The server’s copy of this table is damaged, so its game cannot go on.")};
inline constexpr ProblemKind kNoRoomForMove{
    Status::InsufficientStorage, "storage-full",
    text::tr("The server’s disk is full, so nothing was changed.")};
inline constexpr ProblemKind kNoRoomForTable{
    Status::InsufficientStorage, "storage-full",
    text::tr("The server has reached its limit of {0} MiB of games, so it opens no new table.")};

}  // namespace yams::server

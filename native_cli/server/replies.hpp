// What each kind of reply holds, headers included.
#pragma once

#include "core/base/json.hpp"
#include "native_cli/server/page_files.hpp"
#include "native_cli/server/problems.hpp"
#include "native_cli/server/upload_queue.hpp"

namespace yams::server {

Response jsonReply(Status status, const Json& value);
Response stateReply(Bytes state);  // Of a table.
Response problemReply(const Problem& problem);
Response healthReply();

// To a browser that asks whether a page of another origin may call a route with these methods.
Response preflightReply(std::string_view methods);

// A game, or a part of one. It is 304 where the client has it already.
Response gameReply(const Request& request, std::string_view id, Bytes json);

// The same for a file of the page, compressed where the client takes gzip.
Response fileReply(const Request& request, const PageFile& file);

// To an upload, as JSON or as the course's HTML page. `origin` is "http://host:port".
Response uploadReply(const AcceptedUpload& upload, std::string_view origin);
Response formReply(const AcceptedUpload& upload, text::Language language);

}  // namespace yams::server

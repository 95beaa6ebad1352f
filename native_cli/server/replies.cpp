#include "native_cli/server/replies.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/text/report_text.hpp"
#include "native_cli/server/game_id.hpp"

namespace yams::server {
namespace {

constexpr const char* kJsonType = "application/json";

constexpr const char* kPagePolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

constexpr text::Phrase kStored = text::tr("Game stored");
constexpr text::Phrase kOpenGame = text::tr("Open the game ({0})");

// Clients take the id with `tail -n 5 | head -n 1`, and some look for these French words. Nothing
// that comes from the upload is in it.
constexpr const char* kFormPage = R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
</head>
<body>
<h1>{title}</h1>
<p lang="fr">
Identifiant de la partie : {id}
</p>
<p><a href="{link}">{open}</a></p>
</body>
</html>
)";

// Any page may call the API, even from file://, since it has no cookie and no session.
Response apiReply(Status status, const char* type, const char* caching, Bytes body) {
  Response response{.status = status, .body = std::move(body)};
  response.headers.reserve(8);
  response.headers = {{"Content-Type", type},
                      {"Cache-Control", caching},
                      {"Access-Control-Allow-Origin", "*"},
                      {"Access-Control-Expose-Headers", "*"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Content-Security-Policy", "default-src 'none'"}};
  return response;
}

// A 304 keeps its body, which is not sent, so that its Content-Length is that of the 200.
Response tagged(const Request& request, Response response, std::string_view tag) {
  std::string quoted = fmt::format("\"{}\"", tag);
  for (std::string_view known : itemsOf(request.header("If-None-Match"), ',')) {
    if (known.starts_with("W/")) known.remove_prefix(2);
    if (known == quoted || known == "*") response.status = Status::NotModified;
  }
  response.headers.push_back({"ETag", std::move(quoted)});
  return response;
}

bool takesGzip(const Request& request) {
  for (const std::string_view coding : itemsOf(request.header("Accept-Encoding"), ',')) {
    const std::vector<std::string_view> words = itemsOf(coding, ';');
    if (words.empty() || !equalIgnoringCase(words.front(), "gzip")) continue;
    // Only a weight of zero, "q=0" or "q=0.0", says no.
    return words.size() == 1 || words.back().find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

}  // namespace

Response jsonReply(Status status, const Json& value) {
  return apiReply(status, kJsonType, "no-store", share(toLine(value) + '\n'));
}

Response stateReply(Bytes state) {
  return apiReply(Status::Ok, kJsonType, "no-store", std::move(state));
}

Response problemReply(const Problem& problem) {
  Response response = jsonReply(
      problem.status, {{"error", {{"code", problem.code}, {"message", problem.message}}}});
  if (problem.status == Status::Unauthorized)
    response.headers.push_back({"WWW-Authenticate", "Bearer"});
  if (problem.retryAfter.count() > 0) {
    response.headers.push_back({"Retry-After", std::to_string(problem.retryAfter.count())});
  }
  return response;
}

Response healthReply() { return jsonReply(Status::Ok, {{"status", "ok"}}); }

Response preflightReply(std::string_view methods) {
  return {
      .status = Status::NoContent,
      .headers = {{"Allow", std::string(methods)},
                  {"Access-Control-Allow-Origin", "*"},
                  {"Access-Control-Allow-Methods", std::string(methods)},
                  {"Access-Control-Allow-Headers", "Authorization, Content-Type, If-None-Match, *"},
                  {"Access-Control-Max-Age", "86400"}}};
}

Response gameReply(const Request& request, std::string_view id, Bytes json) {
  // A game never changes, but it can be removed, so a cache that serves many asks again each
  // minute.
  constexpr const char* kCaching = "public, max-age=31536000, immutable, s-maxage=60";
  return tagged(request, apiReply(Status::Ok, kJsonType, kCaching, std::move(json)), id);
}

Response fileReply(const Request& request, const PageFile& file) {
  const bool gzipped = file.gzipped && takesGzip(request);
  // The files keep their names from one release to the next, so a browser must ask each time. A
  // game's link is a secret, so it goes out in no Referer.
  Response response{.headers = {{"Content-Type", std::string(file.type)},
                                {"Cache-Control", "no-cache"},
                                {"Vary", "Accept-Encoding"},
                                {"Content-Security-Policy", kPagePolicy},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Referrer-Policy", "no-referrer"}},
                    .body = gzipped ? file.gzipped : file.plain};
  if (gzipped) response.headers.push_back({"Content-Encoding", "gzip"});
  return tagged(request, std::move(response), file.digest + (gzipped ? "-gzip" : ""));
}

Response uploadReply(const AcceptedUpload& upload, std::string_view origin) {
  const std::string& id = upload.game.id;
  Response response =
      jsonReply(upload.game.isNew() ? Status::Created : Status::Ok,
                {{"id", id}, {"url", linkTo(origin, id)}, {"verdict", idOf(upload.verdict)}});
  if (upload.game.isNew()) response.headers.push_back({"Location", "/api/games/" + id});
  return response;
}

Response formReply(const AcceptedUpload& upload, text::Language language) {
  const std::string& id = upload.game.id;
  std::string page = fmt::format(
      kFormPage, fmt::arg("language", idOf(language)), fmt::arg("title", kStored.in(language)),
      fmt::arg("id", id), fmt::arg("link", linkTo(".", id)),
      fmt::arg("open", kOpenGame(language, text::labelOf(language, upload.verdict))));
  return apiReply(Status::Ok, "text/html; charset=utf-8", "no-store", share(std::move(page)));
}

}  // namespace yams::server

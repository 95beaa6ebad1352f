#include "native_cli/server/service.hpp"

#include <algorithm>

#include "native_cli/server/replies.hpp"
#include "native_cli/server/tables/table_problems.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

using Kind = Route::Kind;

bool isUpload(const Request& request, const Route& route) {
  return request.method == "POST" && (route.kind == Kind::Home || route.kind == Kind::Games);
}

bool isRead(const Request& request, const Route& route) {
  return (request.method == "GET" || request.method == "HEAD") && !route.takesPostOnly();
}

Problem whyNotRead(text::Language language, std::string_view id, ReadFailure failure) {
  if (failure == ReadFailure::Damaged) return kDamagedGame(language, id);
  return (failure == ReadFailure::UnknownGame ? kUnknownGame : kUnknownRound)(language);
}

bool isAuthority(std::string_view text) {
  const auto fits = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view(".-_:[]").find(c) != std::string_view::npos;
  };
  return !text.empty() && std::all_of(text.begin(), text.end(), fits);
}

}  // namespace

Service::Service(const HttpSettings& settings, std::string authority, Store& store,
                 const std::optional<std::filesystem::path>& pageFolder)
    : settings_(settings),
      authority_(std::move(authority)),
      store_(store),
      previews_(store),
      storeLog_(settings.language),
      uploadLimiter_(settings.limits.uploadsPerMinute, kMaxCountedClients),
      tableLimiter_(settings.limits.tablesPerMinute, kMaxCountedClients),
      uploadQueue_(settings.limits, store, storeLog_),
      tableQueue_(settings.limits, store, storeLog_) {
  if (pageFolder) page_.emplace(*pageFolder);
}

std::optional<Response> Service::refuseEarly(const Request& request) {
  if (request.method != "POST") return std::nullopt;
  const auto limited = [&](RateLimiter& limiter, const ProblemKind& kind,
                           int limit) -> std::optional<Response> {
    const auto wait = limiter.take(request.client.rateLimitKey(), RateLimiter::Clock::now());
    if (!wait) return std::nullopt;
    return problemReply(kind(languageOf(request), limit, wait->count()).retryIn(*wait));
  };
  const Route route = routeOf(request.path);
  const Limits& limits = settings_.limits;
  if (route.kind == Kind::Tables)
    return limited(tableLimiter_, kTooManyTables, limits.tablesPerMinute);
  if (isUpload(request, route))
    return limited(uploadLimiter_, kTooManyUploads, limits.uploadsPerMinute);
  return std::nullopt;
}

Answer Service::answer(const Request& request) {
  try {
    return dispatch(request);
  } catch (const std::exception& error) {
    if (sqlite::isLocked(error)) return problemReply(kBusy(languageOf(request)));
    cli::tell(fmt::format("yams: {}", error.what()));
    return problemReply(kFault(languageOf(request)));
  }
}

Response Service::refuse(const Request& request, Refusal reason) const {
  const text::Language language = languageOf(request);
  switch (reason) {
    case Refusal::HeadersTooLarge:
      return problemReply(kHeadersTooLarge(language, kMaxHeaderBytes / kKiB));
    case Refusal::BodyTooLarge: return problemReply(kTooLarge(language, kMaxBodyBytes / kMiB));
    case Refusal::NoFileInForm: return problemReply(kNoFile(language));
    case Refusal::Busy: break;
  }
  return problemReply(kBusy(language));
}

Answer Service::dispatch(const Request& request) {
  const Route route = routeOf(request.path);
  // Even for an unknown route, or a browser would hide its 404 from the page.
  if (request.method == "OPTIONS") return preflightReply(route.methods());
  if (route.kind == Kind::Unknown) return problemReply(kNotFound(languageOf(request)));
  if (isUpload(request, route)) return upload(request, route);
  if (request.method == "POST" && route.takesPostOnly()) return table(request, route);
  if (!isRead(request, route)) {
    Response response = problemReply(kWrongMethod(languageOf(request), route.methods()));
    response.headers.push_back({"Allow", std::string(route.methods())});
    return response;
  }
  if (route.kind == Kind::Table) return table(request, route);
  if (route.kind == Kind::Game) return game(request, route);
  if (route.kind != Kind::Health) return pageFile(request, route);
  store_.ping();
  return healthReply();
}

Answer Service::upload(const Request& request, const Route& route) {
  const text::Language language = languageOf(request);
  const bool wantsPage = route.kind == Kind::Home;
  if (wantsPage && !request.isForm()) return problemReply(kNoFile(language));

  const auto replyTo = [=, origin = originOf(request)](const UploadResult& result) {
    if (!result) return problemReply(result.error());
    return wantsPage ? formReply(*result, language) : uploadReply(*result, origin);
  };
  return [this, &request, language, replyTo](const Respond& respond) {
    uploadQueue_.submit({request.body, request.client.rateLimitKey(), language,
                         [=](const UploadResult& result) { respond(replyTo(result)); }});
  };
}

Answer Service::table(const Request& request, const Route& route) {
  auto asked = readTableRequest(request, route, languageOf(request), originOf(request));
  if (!asked) return problemReply(asked.error());
  return [this, asked = *std::move(asked)](Respond respond) {
    tableQueue_.submit(asked, std::move(respond));
  };
}

Response Service::game(const Request& request, const Route& route) {
  const auto read = store_.read(route.name, route.part);
  if (!read) return problemReply(whyNotRead(languageOf(request), route.name, read.error()));
  const Cache::Value& part = *read;
  Response response = gameReply(request, route.name, Bytes(part, &part->bytes));
  // Held whole, large games would add up in memory behind clients that read slowly.
  if (const std::optional<Location>& location = part->location) {
    response.readBlock = std::bind_front(&Store::copy, &store_, *location);
  }
  return response;
}

Response Service::pageFile(const Request& request, const Route& route) {
  if (const auto file = page_ ? page_->find(route.name) : std::nullopt) {
    const auto previewed = route.name == "index.html" ? withPreview(request, *file) : std::nullopt;
    if (!previewed) return fileReply(request, *file);
    Response response = fileReply(request, *previewed);
    response.headers.push_back({"Vary", "Accept-Language"});
    return response;
  }
  return problemReply((route.kind == Kind::Home ? kNoPage : kNotFound)(languageOf(request)));
}

// A link that names a server means that one's game.
std::optional<PageFile> Service::withPreview(const Request& request, const PageFile& page) {
  if (!request.parameter("server").empty()) return std::nullopt;
  return previews_.pageOf(page, request.parameter("game"), languageOf(request), originOf(request));
}

// Browsers list their languages from the most wanted down.
text::Language Service::languageOf(const Request& request) const {
  for (const std::string_view tag : itemsOf(request.header("Accept-Language"), ',')) {
    for (const auto language : text::kLanguages) {
      const std::string_view primary = tag.substr(0, tag.find_first_of("-; "));
      if (equalIgnoringCase(primary, idOf(language))) return language;
    }
  }
  return settings_.language;
}

std::string Service::originOf(const Request& request) const {
  const std::string_view host = request.header("Host");
  const bool isSecure = settings_.trustsProxy && request.header("X-Forwarded-Proto") == "https";
  return fmt::format("{}://{}", isSecure ? "https" : "http", isAuthority(host) ? host : authority_);
}

}  // namespace yams::server

#include <array>
#include <limits>

#include "native_cli/cli/call.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/server_database.hpp"
#include "native_cli/server/server.hpp"

namespace yams::cli {
namespace {

constexpr Option kHost{
    .name = "--host",
    .value = "ADDRESS",
    .help = text::tr("Where to listen (default: 127.0.0.1, this machine only; 0.0.0.0 for all)")};
constexpr Option kPort{
    .name = "--port", .value = "N", .help = text::tr("Port (default: 3000; 0 for any free one)")};
constexpr Option kMaxStorage{
    .name = "--max-storage",
    .value = "MIB",
    .help = text::tr("Size that the database may reach, in MiB (default: 2048; 0 for no limit)")};
constexpr Option kMaxUploads{
    .name = "--max-uploads",
    .value = "N",
    .help = text::tr("Uploads a minute for each client (default: 600; 0 for no limit)")};
constexpr Option kMaxConnections{.name = "--max-connections",
                                 .value = "N",
                                 .help = text::tr("Connections open at once (default: 1500)")};
constexpr Option kIdleTimeout{
    .name = "--idle-timeout",
    .value = "SECONDS",
    .help = text::tr("How long a client may stay silent, or take over its headers (default: 20)")};
constexpr Option kTrustProxy{
    .name = "--trust-proxy",
    .help = text::tr("Take each client’s address from the proxy’s X-Forwarded-For")};
constexpr Option kServeQuiet{.name = "--quiet", .help = text::tr("Log no request")};

constexpr std::array kServeOptions{kHost,        kPort,       kServerDatabase,
                                   kMaxStorage,  kMaxUploads, kMaxConnections,
                                   kIdleTimeout, kTrustProxy, kServeQuiet};

server::Limits limitsOf(const Call& call) {
  server::Limits limits;
  if (const auto mebibytes = call.integer(kMaxStorage, 0, std::numeric_limits<int>::max())) {
    limits.storageMiB = *mebibytes;
  }
  if (const auto uploads = call.integer(kMaxUploads, 0, std::numeric_limits<int>::max())) {
    limits.uploadsPerMinute = *uploads;
  }
  if (const auto connections = call.integer(kMaxConnections, 1, 1'000'000)) {
    limits.connections = *connections;
  }
  if (const auto seconds = call.integer(kIdleTimeout, 1, 3600)) {
    limits.idleTime = std::chrono::seconds(*seconds);
  }
  return limits;
}

Exit runServe(const Call& call) {
  server::serve({.host = call.text(kHost).value_or(server::kDefaultHost),
                 .port = call.integer(kPort, 0, 65535).value_or(server::kDefaultPort),
                 .database = serverDatabaseOf(call),
                 .http = {.language = call.language(),
                          .limits = limitsOf(call),
                          .trustsProxy = call.has(kTrustProxy),
                          .logsRequests = !call.has(kServeQuiet)}});
  return Exit::Success;
}

}  // namespace

constexpr Command kServeCommand{
    .name = "serve",
    .summary = text::tr("Run the record server and its page"),
    .details =
        text::tr("Each uploaded game gets an id, which is the permission to read it. Requests are "
                 "logged to standard error. Ctrl-C or SIGTERM stops the server once the requests "
                 "under way are finished."),
    .options = kServeOptions,
    .example = "yams serve --port 8080 --db games.db",
    .run = runServe};

}  // namespace yams::cli

#include <algorithm>
#include <array>
#include <limits>

#include "native_cli/cli/call.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/server_options.hpp"
#include "native_cli/server/server.hpp"

namespace yams::cli {
namespace {

constexpr Option kHost{
    .name = "--host",
    .value = "ADDRESS",
    .help = text::tr("Where to listen (default: 127.0.0.1, this machine only; 0.0.0.0 for all)")};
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
constexpr Option kMaxTables{
    .name = "--max-tables",
    .value = "N",
    .help = text::tr("New tables a minute for each client (default: 60; 0 for no limit)")};
constexpr Option kMaxWaiting{
    .name = "--max-waiting",
    .value = "N",
    .help = text::tr("Requests that wait for a move at once (default: 1200)")};
constexpr Option kHostTimeout{
    .name = "--host-timeout",
    .value = "SECONDS",
    .help = text::tr("How long a table is still before its host can be removed (default: 600)")};
constexpr Option kTableTimeout{
    .name = "--table-timeout",
    .value = "SECONDS",
    .help = text::tr("How long a still table is kept (default: 30 days, or 7 before its start)")};
constexpr Option kTrustProxy{
    .name = "--trust-proxy",
    .help = text::tr("Take each client’s address from the proxy’s X-Forwarded-For")};
constexpr Option kServeQuiet{.name = "--quiet", .help = text::tr("Log no request")};

constexpr std::array kServeOptions{kHost,       kPort,           kServerDatabase, kMaxStorage,
                                   kMaxUploads, kMaxConnections, kIdleTimeout,    kMaxTables,
                                   kMaxWaiting, kHostTimeout,    kTableTimeout,   kTrustProxy,
                                   kServeQuiet};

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
  constexpr int kMost = std::numeric_limits<int>::max();
  limits.tablesPerMinute = call.integer(kMaxTables, 0, kMost).value_or(limits.tablesPerMinute);
  limits.waitingRequests = call.integer(kMaxWaiting, 1, kMost).value_or(limits.waitingRequests);
  if (const auto seconds = call.integer(kHostTimeout, 1, kMost))
    limits.hostTime = std::chrono::seconds(*seconds);
  if (const auto seconds = call.integer(kTableTimeout, 1, kMost)) {
    limits.abandonedTime = std::chrono::seconds(*seconds);
    limits.unstartedTime = std::min(limits.unstartedTime, limits.abandonedTime);
  }
  return limits;
}

Exit runServe(const Call& call) {
  server::serve({.host = call.text(kHost).value_or(server::kDefaultHost),
                 .port = portOf(call),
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

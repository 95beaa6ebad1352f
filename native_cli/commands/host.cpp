#include <array>
#include <thread>

#include "core/base/unicode.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/server_options.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/table/local_server.hpp"
#include "native_cli/table/qr_code.hpp"
#include "native_cli/table/visit.hpp"

namespace yams::cli {
namespace {

constexpr Option kHostAddress{
    .name = "--host",
    .value = "ADDRESS",
    .help = text::tr("Where to listen (default: 0.0.0.0, every network of this machine)")};
constexpr Option kTableToResume{
    .name = "--resume", .value = "ID", .help = text::tr("Go on with a table that you hosted")};
constexpr std::array kHostOptions{kOwnName, kRules,       kTableToResume, kTableOut,
                                  kPlain,   kHostAddress, kPort,          kServerDatabase};

constexpr text::Phrase kOpenToNetwork = text::tr(
    "This table is open to your local network: whoever has its link can sit down or watch.");
constexpr text::Phrase kThisMachineOnly =
    text::tr("This table can be reached from this machine only.");
constexpr text::Phrase kNotATableId = text::tr("\"{0}\" is not a table’s id or link.");

// For the others' last requests, once the host has left.
constexpr std::chrono::milliseconds kLinger{500};

std::string tableOf(const Call& call, const Rules& rules, const TableApi& api) {
  if (const auto given = call.text(kTableToResume)) {
    const auto id = server::gameIdIn(*given);
    if (!id) call.reject(kTableToResume, kNotATableId(call.language(), printable(*given)));
    return *id;
  }
  const auto id = api.open(rules);
  if (!id) throw Failure(Exit::Failed, id.error().message);
  return *id;
}

Exit runHost(const Call& call) {
  const text::Language language = call.language();
  const Rules rules = rulesOf(call);
  const LocalServer server({.host = call.text(kHostAddress).value_or("0.0.0.0"),
                            .port = portOf(call),
                            .database = serverDatabaseOf(call),
                            .http = {.language = language, .limits = {}, .logsRequests = false}});
  const TableApi api(language, server.ownAddress());
  const std::string id = tableOf(call, rules, api);
  const std::string link = server::linkToTable(server.address(), id);
  print(qrCodeOf(link));
  printLine((server.isOpenToNetwork() ? kOpenToNetwork : kThisMachineOnly)(language));
  printLine(link);
  const Exit exit = visitTable(call, api, {.id = id, .address = server.address(), .hosts = true});
  flushOutput();
  std::this_thread::sleep_for(kLinger);
  return exit;
}

}  // namespace

constexpr Command kHostCommand{
    .name = "host",
    .summary = text::tr("Open a table on your network, for phones and other consoles"),
    .details = text::tr("It starts a server, prints the table’s link and a QR code, and seats you. "
                        "The others open the link in a browser, or give it to “yams join”. The "
                        "server stops when you leave, and --resume takes the game up again."),
    .options = kHostOptions,
    .example = "yams host --name Léa --rules famille",
    .run = runHost};

}  // namespace yams::cli

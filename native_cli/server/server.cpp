#include "native_cli/server/server.hpp"

#include <algorithm>
#include <csignal>

#include <malloc.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/http/daemon.hpp"
#include "native_cli/server/service.hpp"
#include "native_cli/solving/threads.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kListening = text::tr("Listening on http://{0}");
constexpr text::Phrase kAbout = text::tr("Games are kept in {0}. Ctrl-C stops the server.");
constexpr text::Phrase kApiOnly = text::tr("{0} The API works without it.");

void prepareProcess() {
  // A log that nobody reads any more must not end the server.
  std::signal(SIGPIPE, SIG_IGN);
#ifdef M_MMAP_THRESHOLD
  // Left to itself, glibc raises this threshold, and each thread then keeps its peak of memory.
  mallopt(M_MMAP_THRESHOLD, 128 * kKiB);
#endif
}

std::optional<cli::Path> findPage(text::Language language) {
  try {
    return cli::pageFolder(language);
  } catch (const cli::Failure& failure) {
    cli::tell(kApiOnly(language, failure.what()));
    return std::nullopt;
  }
}

void announce(const Settings& settings, const Listener& listener) {
  const text::Language language = settings.http.language;
  cli::print(fmt::format("{}\n{}\n", kListening(language, listener.authority()),
                         kAbout(language, printable(settings.database.native()))));
  cli::flushOutput();
}

// The port closes with the listener, before the requests under way are finished.
void acceptUntilStopped(Listener listener, const StopSignals& stop, Daemon& daemon) {
  while (std::optional<Client> client = listener.accept(stop)) daemon.serve(std::move(*client));
  stop.acknowledge();
}

}  // namespace

void serve(const Settings& settings) {
  prepareProcess();
  const text::Language language = settings.http.language;
  const int threads = std::min(cli::coreCount(), kMaxThreads);

  // The port comes first, so that a start that fails on it leaves no new database behind.
  Listener listener(language, settings.host, settings.port);
  Store store(language, settings.database, threads, settings.http.limits.storageBytes());
  const StopSignals stop;
  Service service(settings.http, listener.authority(), store, findPage(language));
  Daemon daemon(settings.http, threads, service);

  announce(settings, listener);
  acceptUntilStopped(std::move(listener), stop, daemon);
}

}  // namespace yams::server

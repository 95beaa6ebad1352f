#include "native_cli/server/server.hpp"

#include <algorithm>
#include <csignal>

#include <malloc.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/http/daemon.hpp"
#include "native_cli/server/http/stop_signals.hpp"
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

int threadCount() { return std::min(cli::coreCount(), kMaxThreads); }

}  // namespace

// The port comes first, so that a start that fails on it leaves no new database behind.
struct Server::Parts {
  explicit Parts(const Settings& settings)
      : listener(std::in_place, settings.http.language, settings.host, settings.port),
        store(settings.http.language, settings.database, threadCount(),
              settings.http.limits.storageBytes()),
        service(settings.http, listener->authority(), store, findPage(settings.http.language)),
        daemon(settings.http, threadCount(), service) {}

  std::optional<Listener> listener;
  Store store;
  Service service;
  Daemon daemon;
};

Server::Server(const Settings& settings) {
  prepareProcess();
  parts_ = std::make_unique<Parts>(settings);
}

Server::~Server() { parts_->service.stopWaiting(); }

std::string Server::authority() const { return parts_->listener->authority(); }

void Server::acceptUntil(int stop) {
  while (std::optional<Client> client = parts_->listener->accept(stop))
    parts_->daemon.serve(std::move(*client));
  parts_->listener.reset();
}

void serve(const Settings& settings) {
  const text::Language language = settings.http.language;
  const StopSignals stop;
  Server server(settings);
  cli::print(fmt::format("{}\n{}\n", kListening(language, server.authority()),
                         kAbout(language, printable(settings.database.native()))));
  cli::flushOutput();
  server.acceptUntil(stop.descriptor());
  stop.acknowledge();
}

}  // namespace yams::server

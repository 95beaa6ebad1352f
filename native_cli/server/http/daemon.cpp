#include "native_cli/server/http/daemon.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <utility>

#include <sys/resource.h>

#include "native_cli/cli/failure.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kNoStart = text::tr("The server could not start its threads.");

constexpr std::chrono::seconds kSurplusTime{1};

// A thread of libmicrohttpd 0.9.75 hangs when a burst reaches the library's own limit, so serve()
// does the counting.
constexpr unsigned kNoConnectionLimit = std::numeric_limits<int>::max();

// Each connection is an open file. This asks for enough, and settles for what the system allows.
int connectionsAllowed(int wanted) {
  constexpr int kOtherFiles = kSurplusConnections + 64;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlim_t needed = std::min<rlim_t>(wanted + kOtherFiles, files.rlim_max);
  files.rlim_cur = std::max(files.rlim_cur, needed);
  setrlimit(RLIMIT_NOFILE, &files);
  return std::max(1, static_cast<int>(needed) - kOtherFiles);
}

std::size_t leaveEscaped(void*, MHD_Connection*, char* text) { return std::strlen(text); }

}  // namespace

struct Daemon::ConnectionState {
  bool isWithinLimit;      // The others get a refusal.
  Deadlines::Timer timer;  // Runs while the server waits for a request, or for the rest of one.
};

Daemon::Daemon(const HttpSettings& settings, int threads, Handler& handler)
    : shared_{Microhttpd(settings.language), settings, handler},
      maxConnections_(connectionsAllowed(settings.limits.connections)) {
  constexpr unsigned kFlags = MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET |
                              MHD_ALLOW_SUSPEND_RESUME | MHD_USE_TURBO;
  // clang-format off
  handle_ = shared_.library.MHD_start_daemon(kFlags, 0, nullptr, nullptr, onRequest, this,
      MHD_OPTION_THREAD_POOL_SIZE, unsigned(threads),
      MHD_OPTION_CONNECTION_LIMIT, kNoConnectionLimit,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, kConnectionBytes,
      MHD_OPTION_CONNECTION_TIMEOUT, unsigned(settings.limits.idleTime.count()),
      MHD_OPTION_NOTIFY_CONNECTION, onConnection, this,
      MHD_OPTION_NOTIFY_COMPLETED, onRequestEnd, this,
      MHD_OPTION_UNESCAPE_CALLBACK, leaveEscaped, nullptr,
      MHD_OPTION_END);
  // clang-format on
  if (handle_ == nullptr) throw cli::Failure(cli::Exit::Failed, kNoStart(settings.language));
}

Daemon::~Daemon() {
  shared_.underWay.closeAndWait(kGracePeriod);
  shared_.deferred.closeAndWait();  // libmicrohttpd cannot stop with a connection suspended.
  shared_.library.MHD_stop_daemon(handle_);
}

void Daemon::serve(Client client) {
  if (open_ >= maxConnections_ + kSurplusConnections) return;
  // The library closes the socket, even where it fails.
  const MHD_Result added = shared_.library.MHD_add_connection(
      handle_, client.socket.release(), reinterpret_cast<const sockaddr*>(&client.address),
      client.addressSize);
  if (added == MHD_YES) ++open_;
}

Daemon::ConnectionState& Daemon::stateOf(MHD_Connection* connection) const {
  return *static_cast<ConnectionState*>(
      shared_.library.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
          ->socket_context);
}

void Daemon::onConnection(void* daemon, MHD_Connection* connection, void** state,
                          MHD_ConnectionNotificationCode event) {
  Daemon& self = *static_cast<Daemon*>(daemon);
  if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
    const std::unique_ptr<ConnectionState> closed(static_cast<ConnectionState*>(*state));
    --self.open_;
    if (closed->isWithinLimit) --self.withinLimit_;
    return;
  }
  const bool isWithinLimit = ++self.withinLimit_ <= self.maxConnections_;
  if (!isWithinLimit) --self.withinLimit_;
  const auto allowed = isWithinLimit ? self.shared_.settings.limits.idleTime : kSurplusTime;
  const int socket = Connection(self.shared_.library, connection).socket();
  *state = new ConnectionState{isWithinLimit, {self.deadlines_, socket, allowed}};
}

MHD_Result Daemon::onRequest(void* daemon, MHD_Connection* connection, const char* path,
                             const char* method, const char*, const char* bytes, std::size_t* size,
                             void** exchange) {
  Daemon& self = *static_cast<Daemon*>(daemon);
  ConnectionState& state = self.stateOf(connection);
  const auto step = [&] {
    auto* known = static_cast<Exchange*>(*exchange);
    if (known == nullptr) {
      state.timer.restart();  // For the body.
      auto* started = new Exchange(self.shared_, connection, method, path);
      *exchange = started;  // Deleted by onRequestEnd.
      return started->start(!state.isWithinLimit);
    }
    if (*size > 0) {
      if (state.isWithinLimit) state.timer.extend(kTimePerBodyByte * static_cast<int>(*size));
      return known->receive({bytes, std::exchange(*size, 0)});
    }
    state.timer.stop();
    return known->finish();
  };
  try {
    return step() ? MHD_YES : MHD_NO;
  } catch (const std::exception& error) {
    cli::tell(fmt::format("yams: {}", error.what()));
    return MHD_NO;
  }
}

void Daemon::onRequestEnd(void* daemon, MHD_Connection* connection, void** exchange,
                          MHD_RequestTerminationCode) {
  delete static_cast<Exchange*>(std::exchange(*exchange, nullptr));
  static_cast<Daemon*>(daemon)->stateOf(connection).timer.restart();
}

}  // namespace yams::server

// libmicrohttpd's threads, each of which serves many connections and waits on none.
#pragma once

#include <atomic>

#include "native_cli/server/http/deadlines.hpp"
#include "native_cli/server/http/exchange.hpp"
#include "native_cli/server/http/listener.hpp"

namespace yams::server {

class Daemon {
 public:
  Daemon(const HttpSettings& settings, int threads, Handler& handler);

  // Finishes the requests under way, within the grace period.
  ~Daemon();

  Daemon(const Daemon&) = delete;
  Daemon& operator=(const Daemon&) = delete;

  void serve(Client client);

 private:
  struct ConnectionState;

  ConnectionState& stateOf(MHD_Connection* connection) const;

  static void onConnection(void* daemon, MHD_Connection* connection, void** state,
                           MHD_ConnectionNotificationCode event);
  static MHD_Result onRequest(void* daemon, MHD_Connection* connection, const char* path,
                              const char* method, const char* version, const char* bytes,
                              std::size_t* size, void** exchange);
  static void onRequestEnd(void* daemon, MHD_Connection* connection, void** exchange,
                           MHD_RequestTerminationCode);

  Exchange::Shared shared_;
  Deadlines deadlines_;
  const int maxConnections_;
  std::atomic<int> open_ = 0;
  std::atomic<int> withinLimit_ = 0;
  MHD_Daemon* handle_;
};

}  // namespace yams::server

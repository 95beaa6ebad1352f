// One request, from its headers to its reply. libmicrohttpd calls start(), then receive() for each
// piece of the body, then finish(). Each returns false to close the connection.
#pragma once

#include <chrono>
#include <optional>

#include "native_cli/server/http/body_budget.hpp"
#include "native_cli/server/http/connection.hpp"
#include "native_cli/server/http/settings.hpp"
#include "native_cli/server/http/work_counter.hpp"

namespace yams::server {

class Exchange {
 public:
  // What the exchanges of a server have in common.
  struct Shared {
    const Microhttpd library;
    const HttpSettings settings;
    Handler& handler;
    BodyBudget bodies{kBodyBudgetBytes};
    WorkCounter underWay{};
    WorkCounter deferred{};
  };

  Exchange(Shared& shared, MHD_Connection* connection, const char* method, const char* path);
  ~Exchange();
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  bool start(bool overConnectionLimit);
  bool receive(std::string_view bytes);
  bool finish();

 private:
  enum class Stage { Receiving, Suspended, Interrupted, Replied };

  std::size_t bodyLimit() const;
  std::optional<Response> refuseEarly(bool overConnectionLimit);
  Response refusal(Refusal reason) const;
  Answer answer();
  bool defer(const Deferred& work);
  bool reply(Response response);
  bool interrupt(const Response& response);
  void log(std::optional<Status> status) const;

  Shared& shared_;
  const Connection connection_;
  Request request_;
  std::optional<BodyBudget::Body> body_;
  std::size_t received_ = 0;
  Response response_;
  Stage stage_ = Stage::Receiving;
  const bool counted_;
  const std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace yams::server

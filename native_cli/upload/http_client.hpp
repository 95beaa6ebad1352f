// One POST to one server, through libcurl.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

struct HttpReply {
  long status = 0;
  std::string body;
  std::string redirect;  // It is never followed: a game goes only where its owner said.
  std::chrono::seconds retryAfter{0};
};

// Why there is no reply.
struct HttpFault {
  enum class Kind { UnknownHost, NoConnection, TimedOut, Cut, Insecure, Other };

  Kind kind;
  std::string detail;  // In libcurl's words.
};

class HttpClient {
 public:
  // Takes "https://host/folder/" as well as "host:3000". Throws a Failure for anything else.
  HttpClient(text::Language language, std::string_view server);
  ~HttpClient();

  // Without a password or a last slash, and safe to print.
  const std::string& address() const { return address_; }

  Result<HttpReply, HttpFault> postJson(std::string_view path, std::string_view body,
                                        std::chrono::seconds timeout) const;

 private:
  struct Curl;

  std::unique_ptr<const Curl> curl_;
  text::Language language_;
  std::string url_;  // With the password, if there is one.
  std::string address_;
  bool isLocal_ = false;
};

}  // namespace yams::cli

#include "native_cli/upload/upload.hpp"

#include <thread>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/game_id.hpp"
#include "native_cli/server/server.hpp"
#include "native_cli/system/environment.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/upload/http_client.hpp"

namespace yams::cli {
namespace {

using namespace std::chrono_literals;
using text::Language;
using text::Phrase;
using text::tr;

constexpr int kMaxAttempts = 4;
constexpr int kMaxTimeouts = 2;
constexpr auto kFirstWait = 250ms;  // It doubles with each attempt.
constexpr auto kLongestWait = 60s;
constexpr std::size_t kMaxMessageBytes = 500;

constexpr Phrase kUploaded = tr("Game id: {0}\nLink: {1}\n");
constexpr Phrase kRetrying = tr("{0} Trying again in {1} s.");
constexpr Phrase kComeBack = tr("{0} It asks to wait {1} s.");
constexpr Phrase kUnknownHost =
    tr("The name of {0} is not known. Check the address and the network.");
constexpr Phrase kNoConnection =
    tr("Cannot connect to {0}. Start a server with `yams serve`, or name another with --server.");
constexpr Phrase kTimedOut = tr("The upload timed out: {0} did not answer within {1} s.");
constexpr Phrase kCut = tr("The connection to {0} was cut.");
constexpr Phrase kInsecure = tr("No secure connection could be made to {0} ({1}).");
constexpr Phrase kOtherFault = tr("The upload to {0} failed ({1}).");
constexpr Phrase kRefused = tr("{0} refused the game (HTTP {1}): {2}");
constexpr Phrase kUnavailable = tr("{0} cannot take the game (HTTP {1}).");
constexpr Phrase kMoved =
    tr("{0} redirects to {1}. If you trust that server, name it with --server.");
constexpr Phrase kNotYams = tr("{0} does not answer like a yams server (HTTP {1}).");

struct Setback {
  enum class Kind { Final, Passing, Timeout };

  std::string cause;
  Kind kind = Kind::Final;
  std::chrono::seconds retryAfter{0};
};

Setback setbackOf(Language language, const std::string& server, std::chrono::seconds timeout,
                  const HttpFault& fault) {
  using enum HttpFault::Kind;
  switch (fault.kind) {
    case UnknownHost: return {kUnknownHost(language, server)};
    case NoConnection: return {kNoConnection(language, server), Setback::Kind::Passing};
    case TimedOut: return {kTimedOut(language, server, timeout.count()), Setback::Kind::Timeout};
    case Cut: return {kCut(language, server), Setback::Kind::Passing};
    case Insecure: return {kInsecure(language, server, printable(fault.detail))};
    case Other: break;
  }
  return {kOtherFault(language, server, printable(fault.detail))};
}

// Empty where the reply is not JSON or holds no such text.
std::string textAt(const HttpReply& reply, const char* pointer) {
  const Json body = Json::parse(reply.body, nullptr, false);
  const Json::json_pointer place(pointer);
  return body.contains(place) && body[place].is_string() ? body[place].get<std::string>() : "";
}

Setback setbackOf(Language language, const std::string& server, const HttpReply& reply) {
  const long status = reply.status;
  if (!reply.redirect.empty()) return {kMoved(language, server, printable(reply.redirect))};
  const std::string message = textAt(reply, "/error/message").substr(0, kMaxMessageBytes);
  const bool passes =
      status == 408 || status == 429 || status == 500 || (status >= 502 && status <= 504);
  const bool isRefusal = passes || status >= 500 || status == 401 || status == 403 || status == 413;
  return {message.empty() ? (isRefusal ? kUnavailable : kNotYams)(language, server, status)
                          : kRefused(language, server, status, printable(message)),
          passes ? Setback::Kind::Passing : Setback::Kind::Final, reply.retryAfter};
}

Result<UploadedGame, Setback> attempt(Language language, const HttpClient& client,
                                      std::chrono::seconds timeout, std::string_view record) {
  const std::string& address = client.address();
  const auto reply = client.send({"/api/games", record, timeout});
  if (!reply) return setbackOf(language, address, timeout, reply.error());
  const std::string id = textAt(*reply, "/id");
  if ((reply->status != 200 && reply->status != 201) || !server::isGameId(id)) {
    return setbackOf(language, address, *reply);
  }
  // The address that reached the server is surer than the one that it believes it has.
  return UploadedGame{id, server::linkTo(address, id)};
}

}  // namespace

std::optional<std::string> configuredServer() {
  const std::string_view server = environment("YAMS_SERVER");
  if (trimmed(server).empty()) return std::nullopt;
  return std::string(server);
}

std::string defaultServer() {
  return configuredServer().value_or(
      fmt::format("http://{}:{}", server::kDefaultHost, server::kDefaultPort));
}

UploadedGame uploadGame(Language language, const UploadTarget& target, std::string_view record) {
  const HttpClient client(language, target.server);
  std::chrono::milliseconds wait = kFirstWait;
  for (int attempts = 1, timeouts = 0;; ++attempts, wait *= 2) {
    const auto uploaded = attempt(language, client, target.timeout, record);
    if (uploaded) return *uploaded;

    const auto& [cause, kind, retryAfter] = uploaded.error();
    if (kind == Setback::Kind::Timeout) ++timeouts;
    if (kind == Setback::Kind::Final || attempts == kMaxAttempts || timeouts == kMaxTimeouts) {
      throw Failure(Exit::Failed, cause);
    }
    if (retryAfter > kLongestWait) {
      throw Failure(Exit::Failed, kComeBack(language, cause, retryAfter.count()));
    }
    if (retryAfter > 0s) tell(kRetrying(language, cause, retryAfter.count()));
    std::this_thread::sleep_for(std::max<std::chrono::milliseconds>(wait, retryAfter));
  }
}

std::string describe(Language language, const UploadedGame& game) {
  return kUploaded(language, game.id, game.link);
}

}  // namespace yams::cli

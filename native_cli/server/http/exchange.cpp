#include "native_cli/server/http/exchange.hpp"

#include <array>
#include <ctime>

#include "core/base/parse.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

// Many clients read nothing until they have sent all. Closing on them would lose the refusal, so
// this much of a refused body is read and thrown away.
constexpr std::size_t kMaxDiscardedBytes = 16 * kMiB;

constexpr std::size_t kMaxLoggedBytes = 200;

// The last address is the one that the proxy saw. Those before it are the client's own word.
std::optional<Address> forwardedClient(const Request& request) {
  const auto hops = itemsOf(request.header("X-Forwarded-For"), ',');
  return hops.empty() ? std::nullopt : Address::parse(hops.back());
}

std::uint64_t announcedLength(const Request& request) {
  return parseInteger<std::uint64_t>(request.header("Content-Length")).value_or(0);
}

bool bodyIsOnItsWay(const Request& request) {
  if (equalIgnoringCase(request.header("Expect"), "100-continue")) return false;
  return announcedLength(request) > 0 || !request.header("Transfer-Encoding").empty();
}

// One field of a log line, whatever the client sent.
std::string logWord(std::string_view text) {
  std::string word;
  for (const unsigned char byte : text.substr(0, kMaxLoggedBytes)) {
    if (byte > ' ' && byte <= '~') {
      word += static_cast<char>(byte);
    } else {
      word += fmt::format("%{:02X}", byte);
    }
  }
  return word;
}

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, sizeof "2000-01-01T00:00:00Z"> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &utc))};
}

}  // namespace

Exchange::Exchange(Shared& shared, MHD_Connection* connection, const char* method, const char* path)
    : shared_(shared),
      connection_(shared.library, connection),
      request_(connection_.request(method, path)),
      counted_(shared.underWay.enter()) {
  if (shared.settings.trustsProxy) {
    request_.client = forwardedClient(request_).value_or(request_.client);
  }
}

Exchange::~Exchange() {
  if (stage_ == Stage::Receiving || stage_ == Stage::Suspended) log(std::nullopt);
  if (counted_) shared_.underWay.leave();
}

bool Exchange::start(bool overConnectionLimit) {
  std::optional<Response> refused = refuseEarly(overConnectionLimit);
  if (!refused) return true;
  // A reply at this point also closes the connection.
  return bodyIsOnItsWay(request_) ? interrupt(*refused) : reply(std::move(*refused));
}

bool Exchange::receive(std::string_view bytes) {
  received_ += bytes.size();
  if (stage_ == Stage::Interrupted) return received_ <= kMaxDiscardedBytes;
  if (received_ > bodyLimit()) return interrupt(refusal(Refusal::BodyTooLarge));
  if (!body_) body_.emplace(shared_.bodies);
  return body_->append(bytes) || interrupt(refusal(Refusal::Busy));
}

bool Exchange::finish() {
  if (stage_ == Stage::Suspended) return reply(std::move(response_));
  if (stage_ != Stage::Receiving) return false;
  Answer answered = answer();
  if (const auto* work = std::get_if<Deferred>(&answered)) return defer(*work);
  return reply(std::get<Response>(std::move(answered)));
}

std::size_t Exchange::bodyLimit() const {
  return kMaxBodyBytes + (request_.isForm() ? kFormEnvelopeBytes : 0);
}

std::optional<Response> Exchange::refuseEarly(bool overConnectionLimit) {
  if (overConnectionLimit || !counted_) return refusal(Refusal::Busy);
  if (connection_.headerBytes() > kMaxHeaderBytes) return refusal(Refusal::HeadersTooLarge);
  if (announcedLength(request_) > bodyLimit()) return refusal(Refusal::BodyTooLarge);
  return shared_.handler.refuseEarly(request_);
}

Response Exchange::refusal(Refusal reason) const {
  return shared_.handler.refuse(request_, reason);
}

Answer Exchange::answer() {
  if (body_) {
    std::string* bytes = body_->complete();
    if (bytes == nullptr) return refusal(Refusal::Busy);
    if (request_.isForm()) {
      std::optional<std::string> file = connection_.fileInForm(*bytes);
      if (!file) return refusal(Refusal::NoFileInForm);
      *bytes = std::move(*file);
    }
    request_.body = *bytes;
  }
  return shared_.handler.answer(request_);
}

// libmicrohttpd calls finish() again once the connection is resumed.
bool Exchange::defer(const Deferred& work) {
  if (!shared_.deferred.enter()) return reply(refusal(Refusal::Busy));
  stage_ = Stage::Suspended;
  connection_.suspend();
  work([this](Response response) {
    response_ = std::move(response);
    WorkCounter& deferred = shared_.deferred;
    Connection(connection_).resume();  // From here on, the exchange may be gone.
    deferred.leave();
  });
  return true;
}

bool Exchange::reply(Response response) {
  stage_ = Stage::Replied;
  body_.reset();
  response_ = std::move(response);
  log(response_.status);
  return connection_.send(response_);
}

bool Exchange::interrupt(const Response& response) {
  stage_ = Stage::Interrupted;
  body_.reset();
  log(response.status);
  return connection_.sendNow(response);
}

// A request that is given up has no status.
void Exchange::log(std::optional<Status> status) const {
  if (!shared_.settings.logsRequests) return;
  const std::chrono::duration<double, std::milli> taken =
      std::chrono::steady_clock::now() - started_;
  cli::tell(fmt::format("{} {} {} {} {} {:.1f}ms", timestamp(), request_.client.text(),
                        logWord(request_.method), logWord(request_.path),
                        status ? std::to_string(static_cast<int>(*status)) : "-", taken.count()));
}

}  // namespace yams::server

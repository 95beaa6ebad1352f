#include "native_cli/upload/http_client.hpp"

#include <algorithm>
#include <array>

#include <curl/curl.h>

#include "core/base/unicode.hpp"
#include "core/base/version.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/shared_library.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kBadAddress =
    text::tr("\"{0}\" is not a server’s address, such as https://yams.example.org.");

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

// A reply that outgrows its room is ended there, and what has come is judged.
std::size_t collect(const char* bytes, std::size_t, std::size_t size, void* reply) {
  std::string& body = static_cast<HttpReply*>(reply)->body;
  if (body.size() + size > body.capacity()) return 0;
  body.append(bytes, size);
  return size;
}

int giveUpIfAsked(void* stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

HttpFault::Kind kindOf(CURLcode code) {
  using enum HttpFault::Kind;
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST: return UnknownHost;
    case CURLE_COULDNT_CONNECT: return NoConnection;
    case CURLE_OPERATION_TIMEDOUT: return TimedOut;
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR: return Cut;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CONNECT_ERROR: return Insecure;
    default: return Other;
  }
}

}  // namespace

struct HttpClient::Curl : SharedLibrary {
  explicit Curl(text::Language language) : SharedLibrary(language, "libcurl.so.4", "libcurl4") {}

  YAMS_IMPORT(curl_easy_init);
  YAMS_IMPORT(curl_easy_setopt);
  YAMS_IMPORT(curl_easy_perform);
  YAMS_IMPORT(curl_easy_getinfo);
  YAMS_IMPORT(curl_easy_cleanup);
  YAMS_IMPORT(curl_slist_append);
  YAMS_IMPORT(curl_slist_free_all);
  YAMS_IMPORT(curl_url);
  YAMS_IMPORT(curl_url_set);
  YAMS_IMPORT(curl_url_get);
  YAMS_IMPORT(curl_url_cleanup);
  YAMS_IMPORT(curl_free);

  // Without its last slashes.
  std::string partOf(CURLU* url, CURLUPart part) const {
    char* found = nullptr;
    curl_url_get(url, part, &found, 0);
    const Owned<void> owned(found, curl_free);
    const std::string text = found != nullptr ? found : "";
    return text.substr(0, text.find_last_not_of('/') + 1);
  }

  Owned<curl_slist> listOf(std::initializer_list<std::string> lines) const {
    curl_slist* list = nullptr;
    for (const std::string& line : lines) {
      if (!line.empty()) list = curl_slist_append(list, line.c_str());
    }
    return {list, curl_slist_free_all};
  }

  void describe(CURL* transfer, HttpReply& reply) const {
    curl_off_t retryAfter = 0;
    const char* redirect = nullptr;
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &retryAfter);
    curl_easy_getinfo(transfer, CURLINFO_REDIRECT_URL, &redirect);
    reply.retryAfter = std::chrono::seconds(std::max<curl_off_t>(retryAfter, 0));
    if (redirect != nullptr) reply.redirect = redirect;
  }
};

HttpClient::HttpClient(text::Language language, std::string_view server)
    : curl_(std::make_unique<Curl>(language)), language_(language) {
  const Owned<CURLU> url(curl_->curl_url(), curl_->curl_url_cleanup);
  const auto set = [&](CURLUPart part, const char* text) {
    return curl_->curl_url_set(url.get(), part, text, CURLU_GUESS_SCHEME) == CURLUE_OK;
  };
  const bool parsed = set(CURLUPART_URL, std::string(trimmed(server)).c_str());
  const std::string scheme = curl_->partOf(url.get(), CURLUPART_SCHEME);
  if (!parsed || (scheme != "http" && scheme != "https")) {
    throw Failure(Exit::BadInput, kBadAddress(language, printable(server)));
  }
  // The link of a game names its server too.
  for (const CURLUPart part : {CURLUPART_QUERY, CURLUPART_FRAGMENT}) set(part, nullptr);
  url_ = curl_->partOf(url.get(), CURLUPART_URL);
  for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD}) set(part, nullptr);
  address_ = printable(curl_->partOf(url.get(), CURLUPART_URL));
  const std::string host = curl_->partOf(url.get(), CURLUPART_HOST);
  isLocal_ = host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

HttpClient::~HttpClient() = default;

Result<HttpReply, HttpFault> HttpClient::send(const HttpRequest& request) const {
  HttpReply reply;
  reply.body.reserve(request.maxReplyBytes);  // So that nothing is thrown through the library.
  std::array<char, CURL_ERROR_SIZE> detail{};
  const Owned<curl_slist> headers = curl_->listOf(
      {"Content-Type: application/json",
       "Expect:", request.bearer.empty() ? "" : "Authorization: Bearer " + request.bearer,
       fmt::format("Accept-Language: {}", idOf(language_)),
       fmt::format("User-Agent: yams/{}", version())});

  const Owned<CURL> transfer(curl_->curl_easy_init(), curl_->curl_easy_cleanup);
  const auto set = [&](CURLoption option, auto value) {
    curl_->curl_easy_setopt(transfer.get(), option, value);
  };
  set(CURLOPT_URL, (url_ + request.path).c_str());
  set(CURLOPT_HTTPHEADER, headers.get());
  if (request.json) {
    set(CURLOPT_POSTFIELDS, request.json->data());
    set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.json->size()));
  }
  set(CURLOPT_TIMEOUT, static_cast<long>(request.timeout.count()));
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, giveUpIfAsked);
  set(CURLOPT_XFERINFODATA, &request.stop);
  set(CURLOPT_WRITEFUNCTION, collect);
  set(CURLOPT_WRITEDATA, &reply);
  set(CURLOPT_ERRORBUFFER, detail.data());
  // libcurl would hand even these to the user's $http_proxy, which cannot reach them.
  if (isLocal_) set(CURLOPT_PROXY, "");

  const CURLcode code = curl_->curl_easy_perform(transfer.get());
  if (code != CURLE_OK && code != CURLE_WRITE_ERROR) return HttpFault{kindOf(code), detail.data()};
  curl_->describe(transfer.get(), reply);
  return reply;
}

}  // namespace yams::cli

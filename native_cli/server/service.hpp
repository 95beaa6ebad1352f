// Answers each route, from the store or from the page's files.
#pragma once

#include "native_cli/server/http/settings.hpp"
#include "native_cli/server/link_previews.hpp"
#include "native_cli/server/page_files.hpp"
#include "native_cli/server/rate_limiter.hpp"
#include "native_cli/server/route.hpp"
#include "native_cli/server/tables/table_queue.hpp"
#include "native_cli/server/upload_queue.hpp"

namespace yams::server {

class Service final : public Handler {
 public:
  // `authority` stands in links where a request does not say by which name it came.
  Service(const HttpSettings& settings, std::string authority, Store& store,
          const std::optional<std::filesystem::path>& pageFolder);

  std::optional<Response> refuseEarly(const Request& request) override;
  Answer answer(const Request& request) override;
  Response refuse(const Request& request, Refusal reason) const override;

  // From now on no request waits for a table, so that none delays a shutdown.
  void stopWaiting() { tableQueue_.stopWaiting(); }

 private:
  Answer dispatch(const Request& request);
  Answer upload(const Request& request, const Route& route);
  Answer table(const Request& request, const Route& route);
  Response game(const Request& request, const Route& route);
  Response pageFile(const Request& request, const Route& route);
  std::optional<PageFile> withPreview(const Request& request, const PageFile& page);

  text::Language languageOf(const Request& request) const;
  std::string originOf(const Request& request) const;

  const HttpSettings settings_;
  const std::string authority_;
  Store& store_;
  std::optional<PageFiles> page_;
  LinkPreviews previews_;
  StoreLog storeLog_;
  RateLimiter uploadLimiter_;
  RateLimiter tableLimiter_;
  UploadQueue uploadQueue_;
  TableQueue tableQueue_;
};

}  // namespace yams::server

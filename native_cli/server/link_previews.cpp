#include "native_cli/server/link_previews.hpp"

#include <string>
#include <utility>

#include <fmt/format.h>

#include "core/record/check.hpp"
#include "core/text/preview_text.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/server/sha256.hpp"

namespace yams::server {
namespace {

constexpr const char* kPreviewTags = R"(<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Yam’s">
<meta name="robots" content="noindex">
)";

constexpr const char* kPreviewImage = R"(<meta property="og:image" content="{}/icons/512.png">)";

// For an element's text, or an attribute's.
std::string htmlEscaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool isMarkup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    escaped += isMarkup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

// Replaces the first stretch of `html` from `start` to `end`. Returns whether there was one.
bool replaceElement(std::string& html, std::string_view start, std::string_view end,
                    std::string_view replacement) {
  const std::size_t first = html.find(start);
  const std::size_t last = html.find(end, first);
  if (last == std::string::npos) return false;
  html.replace(first, last + end.size() - first, replacement);
  return true;
}

}  // namespace

LinkPreviews::LinkPreviews(Store& store) : store_(store), tags_(kPreviewCacheBytes) {}

std::optional<PageFile> LinkPreviews::pageOf(const PageFile& page, std::string_view id,
                                             text::Language language, std::string_view origin) {
  const Cache::Value tags = tagsOf(id, language);
  if (!tags) return std::nullopt;
  std::string html = *page.plain;
  replaceElement(html, R"(<meta name="description")", ">", "");
  const std::string head = tags->bytes + fmt::format(kPreviewImage, htmlEscaped(origin));
  if (!replaceElement(html, "<title>", "</title>", head)) return std::nullopt;
  std::string digest = sha256(html);
  return PageFile{page.type, std::move(digest), share(std::move(html)), nullptr};
}

// The store is asked first, so that nothing is told of a game that has been removed.
Cache::Value LinkPreviews::tagsOf(std::string_view id, text::Language language) try {
  const auto upload = store_.read(id, {});
  if (!upload) return nullptr;
  std::string key = fmt::format("{} {}", id, idOf(language));
  if (Cache::Value known = tags_.find(key, Cache::Clock::now())) return known;

  const std::lock_guard lock(verifying_);
  const record::Report report = record::check((*upload)->bytes);
  if (!report.record) return nullptr;
  const text::Preview preview = text::previewOf(language, report);
  Cache::Value tags = std::make_shared<PartText>(
      PartText{fmt::format(kPreviewTags, fmt::arg("title", htmlEscaped(preview.title)),
                           fmt::arg("description", htmlEscaped(preview.description)))});
  tags_.insert(std::move(key), tags, Cache::Clock::time_point::max());
  return tags;
} catch (const sqlite::Error&) {
  return nullptr;
}

}  // namespace yams::server

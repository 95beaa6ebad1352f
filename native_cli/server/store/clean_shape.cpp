#include "native_cli/server/store/clean_shape.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/record/writer.hpp"
#include "native_cli/server/sha256.hpp"

namespace yams::server {
namespace {

constexpr std::string_view kChecksumStart = R"({"sha256":")";
constexpr std::size_t kChecksumDigits = 64;

}  // namespace

std::string cleanShapeOf(const record::Report& report) { return toLine(claimedJson(report)); }

std::string withChecksum(std::string_view id, std::string_view clean) {
  const std::string rest = fmt::format("\",{}", clean.substr(1));
  return fmt::format("{}{}{}", kChecksumStart, sha256(std::string(id).append(rest)), rest);
}

Checksum checksumOf(std::string_view id, std::string_view storedClean) {
  if (!storedClean.starts_with(kChecksumStart)) return Checksum::Absent;
  storedClean.remove_prefix(kChecksumStart.size());
  const std::string_view digits = storedClean.substr(0, kChecksumDigits);
  const std::string_view rest = storedClean.substr(digits.size());
  return digits == sha256(std::string(id).append(rest)) ? Checksum::Right : Checksum::Wrong;
}

}  // namespace yams::server

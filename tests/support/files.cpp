#include "tests/support/files.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>

namespace yams::test {
namespace {

std::optional<std::string> read(const std::string& path) {
  std::ifstream file(YAMS_SOURCE_DIR "/" + path, std::ios::binary);
  if (!file) return std::nullopt;
  return std::string(std::istreambuf_iterator<char>(file), {});
}

}  // namespace

std::string fixture(const std::string& name) {
  if (auto bytes = read("tests/fixtures/" + name)) return *bytes;
  throw std::runtime_error("no fixture " + name);
}

std::optional<std::string> sharedFile(const std::string& name) { return read("../shared/" + name); }

}  // namespace yams::test

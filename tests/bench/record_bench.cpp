// Reading and verifying a record, against a bare nlohmann::json::parse of the same bytes.
#include <algorithm>
#include <chrono>
#include <limits>

#include <fmt/format.h>

#include "tests/support/records.hpp"

namespace yams::test {
namespace {

constexpr int kBatches = 200;
constexpr int kBatchSize = 20;

template <class Work>
double microseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < kBatchSize; ++i) work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
             .count() /
         kBatchSize;
}

// The two take turns, and the fastest batch of each counts.
void compare(std::string_view name, const std::string& bytes) {
  double ours = std::numeric_limits<double>::max();
  double bare = ours;
  record::Verdict verdict{};
  nlohmann::json parsed;
  for (int batch = 0; batch < kBatches; ++batch) {
    ours = std::min(ours, microseconds([&] { verdict = record::check(bytes).verdict; }));
    bare = std::min(bare, microseconds([&] { parsed = nlohmann::json::parse(bytes); }));
  }
  fmt::print(
      "{:<28} {:>5} B  {:<8} {:5.1f} us against {:5.1f} us: {:.2f}x (target: 1.5x at most)\n", name,
      bytes.size(), idOf(verdict), ours, bare, ours / bare);
}

std::string withTextAndLabels() {
  Json record = plainRecord();
  for (Json& round : record["rounds"]) {
    for (Json& result : round["results"]) {
      result["id_player"] = result["id_player"].dump();
      result["score"] = result["score"].dump();
      result["challenge"] =
          replaced(" " + result["challenge"].get<std::string>(), "nombre", "Nombre de ");
    }
  }
  return record.dump();
}

std::string withWrongScores() {
  Json record = plainRecord();
  for (const char* round : {"2", "5", "9"})
    at(record, fmt::format("/rounds/{}/results/0/score", round)) = 77;
  return record.dump();
}

}  // namespace
}  // namespace yams::test

int main() try {
  using namespace yams::test;
  compare("with seed and rolls", seededRecord().dump());
  compare("last dice only", plainRecord().dump());
  compare("indented, Windows line ends", replaced(plainRecord().dump(2), "\n", "\r\n"));
  compare("numbers as text, labels", withTextAndLabels());
  compare("three wrong scores", withWrongScores());
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}

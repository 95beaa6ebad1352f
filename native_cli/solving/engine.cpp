#include "native_cli/solving/engine.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <tuple>

#include "core/text/advice_text.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/progress.hpp"

namespace yams::cli {
namespace {

// Far more than the largest rules need.
constexpr std::size_t kMostWeightsBytes = 4 << 20;

Path weightsPath(const std::string& fingerprint) {
  return cacheFolder() / (fingerprint + ".weights");
}

std::string loadWeights(const std::string& fingerprint) {
  const Path path = weightsPath(fingerprint);
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return {};
  auto bytes = readFile(path, kMostWeightsBytes);
  return bytes ? *std::move(bytes) : std::string();
}

void keepWeights(const std::string& fingerprint, std::string_view weights) {
  const Path path = weightsPath(fingerprint);
  std::error_code ignored;
  std::filesystem::create_directories(cacheFolder(), ignored);
  if (!std::filesystem::is_other(path, ignored)) std::ignore = writeFile(path, weights);
}

// Each learning has a bar of its own.
class LearningBar {
 public:
  explicit LearningBar(text::Language language) : language_(language) {}

  void show(double progress) {
    if (!bar_) bar_.emplace(kPercents, text::kLearning(language_));
    bar_->advanceTo(static_cast<int>(progress * kPercents));
    if (progress >= 1) bar_.reset();
  }

 private:
  static constexpr int kPercents = 100;

  text::Language language_;
  std::optional<Progress> bar_;
};

}  // namespace

solver::Engine programEngine(text::Language language, int threads, solver::Isa isa) {
  const auto bar = std::make_shared<LearningBar>(language);
  return solver::Engine(runnerOn(threads), isa,
                        {loadWeights, keepWeights, [bar](double done) { bar->show(done); }});
}

}  // namespace yams::cli

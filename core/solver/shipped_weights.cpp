#include "core/solver/shipped_weights.hpp"

#include <string>

#include "core/rules/presets.hpp"
#include "core/solver/weights_file.hpp"

namespace yams::solver {
namespace {

struct EmbeddedWeights {
  std::string_view id;
  std::string_view bytes;
};

using namespace std::string_view_literals;

constexpr EmbeddedWeights kEmbeddedWeights[] = {
    {""sv, ""sv},
#include "shipped_weights.inc"
};

}  // namespace

std::string_view shippedWeightsId(const Rules& rules) {
  const std::string fingerprint = fingerprintOf(rules);
  for (const std::string_view id : kShippedWeightsIds) {
    const Rules& shipped = *preset(id);
    if (shipped.roundCount() == rules.roundCount() && fingerprintOf(shipped) == fingerprint) {
      return id;
    }
  }
  return {};
}

std::string_view shippedWeights(const Rules& rules) {
  const std::string_view id = shippedWeightsId(rules);
  for (const EmbeddedWeights& embedded : kEmbeddedWeights) {
    if (embedded.id == id) return embedded.bytes;
  }
  return {};
}

}  // namespace yams::solver

// The presets whose weights come with the program, from a longer course than a user would wait for.
// They are core/solver/weights/ID.weights, which `make weights` learns again.
#pragma once

#include <array>
#include <string_view>

#include "core/rules/rules.hpp"

namespace yams::solver {

inline constexpr std::array<std::string_view, 4> kShippedWeightsIds{"famille-3", "famille-4",
                                                                    "famille-5", "triple"};

// The one that plays as these rules do, or else empty.
std::string_view shippedWeightsId(const Rules& rules);

// Its bytes, for worthFrom. Always empty in WASM, where the page loads the file when it needs it.
std::string_view shippedWeights(const Rules& rules);

}  // namespace yams::solver

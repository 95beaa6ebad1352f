// Training as it is stored, by the program and by the page: Training of wasm/types/training.d.ts.
#pragma once

#include <optional>

#include "core/analysis/training.hpp"
#include "core/base/json.hpp"

namespace yams::solver {

inline constexpr int kTrainingFormat = 1;

Json drillJson(const Drill& drill);
std::optional<Drill> drillFrom(const Json& stored);

Json trainingJson(const Training& training);

// It keeps what is sound of an object that may have been edited, whatever its `format` says.
Training trainingFrom(const Json& stored);

}  // namespace yams::solver

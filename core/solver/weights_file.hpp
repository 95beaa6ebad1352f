// A learned worth as bytes, to keep for next time.
//
// All numbers are little-endian:
//
//   8 bytes  "yamsnet\n"
//   2, 2     the versions of this layout, and of the method that gives the weights their meaning
//   8        the rules' fingerprint
//   2, 2     the network's inputs and units
//   4, 4     floats: the error, and the step of the weights
//   2 each   the weights, in steps, signed
//   8        a checksum of all before it
#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/solver/learned_worth.hpp"

namespace yams::solver {

// Sixteen hexadecimal digits. Rules that differ only in names and labels have the same.
std::string fingerprintOf(const Rules& rules);

std::string bytesOf(const LearnedWorth& worth);

enum class BadWeights { Damaged, OtherVersion, OtherRules };

// It plays exactly as the worth that was saved.
Result<LearnedWorth, BadWeights> worthFrom(const Rules& rules, std::string_view bytes,
                                           Isa isa = bestIsa());

// Moves each weight to the nearest that the bytes can hold.
void roundAsStored(Weights& weights);

}  // namespace yams::solver

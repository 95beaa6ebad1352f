// The instruction sets that the kernel is built for. All give the same table, bit for bit.
#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace yams::solver {

// From slowest to fastest. Simd is the 128-bit vectors of WASM, or of a CPU that is not x86-64.
enum class Isa { Scalar, Simd, Sse2, Avx2, Avx512 };

inline constexpr std::array kIsas{Isa::Scalar, Isa::Simd, Isa::Sse2, Isa::Avx2, Isa::Avx512};

// "scalar", "simd", "sse2", "avx2" or "avx512".
std::string_view idOf(Isa isa);

// Those that this build can run on this CPU, slowest first.
std::vector<Isa> availableIsas();
bool isAvailable(Isa isa);
Isa bestIsa();

struct Kernels;

// The kernels of an available set.
const Kernels& kernelsFor(Isa isa);

}  // namespace yams::solver

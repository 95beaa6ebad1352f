#include "core/solver/isa.hpp"

#include <array>
#include <cassert>

#include "core/solver/kernels.hpp"

namespace yams::solver {
namespace {

constexpr std::array<std::string_view, kIsas.size()> kIds{"scalar", "simd", "sse2", "avx2",
                                                          "avx512"};

// Null where the build or the CPU lacks the set.
const Kernels* findKernels(Isa isa) {
  switch (isa) {
#if defined(__x86_64__)
    case Isa::Sse2: return &kKernels128;
    case Isa::Avx2: return __builtin_cpu_supports("avx2") ? &kKernelsAvx2 : nullptr;
    case Isa::Avx512: return __builtin_cpu_supports("avx512f") ? &kKernelsAvx512 : nullptr;
#else
    case Isa::Simd: return &kKernels128;
#endif
#if !defined(__EMSCRIPTEN__)  // The page would pay for a kernel that it never runs.
    case Isa::Scalar: return &kKernelsScalar;
#endif
    default: return nullptr;
  }
}

}  // namespace

std::string_view idOf(Isa isa) { return kIds[static_cast<int>(isa)]; }

std::vector<Isa> availableIsas() {
  std::vector<Isa> isas;
  for (const Isa isa : kIsas) {
    if (isAvailable(isa)) isas.push_back(isa);
  }
  return isas;
}

bool isAvailable(Isa isa) { return findKernels(isa) != nullptr; }

Isa bestIsa() { return availableIsas().back(); }

const Kernels& kernelsFor(Isa isa) {
  assert(isAvailable(isa));
  return *findKernels(isa);
}

}  // namespace yams::solver

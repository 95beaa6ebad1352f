#include "core/solver/turn_passes.hpp"

namespace yams::solver::turn {

// Each is flattened, or the linker could take a slower copy of a pass from another file.
[[gnu::flatten]] void choose(const Endings& endings, const float* worths, float* nodes,
                             Throw thrown) {
  endings.choose(worths, nodes, thrown);
}

[[gnu::flatten]] void averageKeeps(float* nodes) { solver::averageKeeps(nodes); }
[[gnu::flatten]] void averageKeeps(Lanes<4>* nodes) { solver::averageKeeps(nodes); }
[[gnu::flatten]] void chooseKeeps(float* nodes) { solver::chooseKeeps(nodes); }
[[gnu::flatten]] void chooseKeeps(Lanes<4>* nodes) { solver::chooseKeeps(nodes); }
[[gnu::flatten]] float averageRolls(float* nodes) { return solver::averageRolls(nodes); }

}  // namespace yams::solver::turn

#pragma once

#include "native_cli/cli/call.hpp"
#include "native_cli/solving/threads.hpp"

namespace yams::cli {

inline constexpr Option kThreads{.name = "--threads",
                                 .value = "N",
                                 .help = text::tr("Threads to use (default: one for each core)")};

inline int threadsOf(const Call& call) {
  constexpr int kMostThreads = 1024;
  return call.integer(kThreads, 1, kMostThreads).value_or(coreCount());
}

}  // namespace yams::cli

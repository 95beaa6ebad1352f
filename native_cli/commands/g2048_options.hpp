// The options that the commands under `yams 2048` share.
#pragma once

#include <limits>

#include "core/g2048/search.hpp"
#include "core/text/g2048_text.hpp"
#include "native_cli/cli/call.hpp"

namespace yams::cli {

inline constexpr Option kBoard{
    .name = "--board",
    .value = "BOARD",
    .help = text::tr("The rows from the top, separated by \"/\", with 0 for an empty cell"),
    .required = true};

static_assert(g2048::kDefaultBudget == 500'000, "the help below gives the default");
inline constexpr Option kNodes{
    .name = "--nodes",
    .value = "N",
    .help = text::tr("The most positions to search for one move (default: 500000)")};

inline g2048::Board boardOf(const Call& call) {
  const auto board = g2048::parseBoard(call.text(kBoard).value_or(""));
  if (!board) call.reject(kBoard, text::describe(call.language(), board.error()));
  return *board;
}

inline g2048::Nodes budgetOf(const Call& call) {
  const auto nodes = call.integer(kNodes, 1, std::numeric_limits<int>::max());
  return nodes ? static_cast<g2048::Nodes>(*nodes) : g2048::kDefaultBudget;
}

}  // namespace yams::cli

#include "core/view/g2048_view.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace yams::view {

Json boardView(const g2048::Board& board) {
  Json rows = Json::array();
  for (int row = 0; row < board.size().side(); ++row) {
    Json cells = Json::array();
    for (int column = 0; column < board.size().side(); ++column) {
      cells.push_back(g2048::pointsOf(board.at({row, column})));
    }
    rows.push_back(std::move(cells));
  }
  return rows;
}

}  // namespace yams::view

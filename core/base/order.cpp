#include "core/base/order.hpp"

#include <algorithm>
#include <numeric>

namespace yams {

std::vector<int> orderOf(const std::vector<double>& keys) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [&](int a, int b) { return keys[a] == keys[b] ? a < b : keys[a] < keys[b]; };
  std::make_heap(order.begin(), order.end(), before);
  std::sort_heap(order.begin(), order.end(), before);
  return order;
}

}  // namespace yams

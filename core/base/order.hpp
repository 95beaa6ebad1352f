// Sorting by a number. Each std::stable_sort adds kilobytes to the page, so callers share one.
#pragma once

#include <utility>
#include <vector>

namespace yams {

// The indices of the keys, lowest key first. Equal keys stay in their order.
std::vector<int> orderOf(const std::vector<double>& keys);

template <class Item, class KeyOf>
std::vector<Item> sortedBy(std::vector<Item> items, KeyOf keyOf) {
  std::vector<double> keys;
  keys.reserve(items.size());
  for (const Item& item : items) keys.push_back(keyOf(item));
  std::vector<Item> sorted(items.size());
  auto next = sorted.begin();
  for (const int index : orderOf(keys)) *next++ = std::move(items[index]);
  return sorted;
}

}  // namespace yams

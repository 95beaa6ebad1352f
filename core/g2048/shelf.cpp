#include "core/g2048/shelf.hpp"

#include <algorithm>

namespace yams::g2048 {
namespace {

enum class Stage { Others, CurrentGame, Removals };

Stage stageOf(const Shelf::Item& item) {
  if (!item.text) return Stage::Removals;
  return item.name == kCurrentGame ? Stage::CurrentGame : Stage::Others;
}

auto named(std::string_view name) {
  return [name](const Shelf::Item& item) { return item.name == name; };
}

}  // namespace

std::optional<std::string_view> Shelf::read(std::string_view name) const {
  const auto item = std::find_if(items_.begin(), items_.end(), named(name));
  if (item == items_.end() || !item->text) return std::nullopt;
  return *item->text;
}

void Shelf::write(std::string_view name, std::optional<std::string> text) {
  if (read(name) == text) return;
  auto item = std::find_if(items_.begin(), items_.end(), named(name));
  Item& place = item != items_.end() ? *item : items_.emplace_back();
  place = {std::string(name), std::move(text), /*changed=*/true};
}

std::vector<Shelf::Item> Shelf::changes() const {
  if (sealed_) return {};
  std::vector<Item> changed;
  if (swapping_) {
    changed.push_back({std::string(kNextGame), std::optional<std::string>(read(kCurrentGame))});
  }
  for (const Stage stage : {Stage::Others, Stage::CurrentGame, Stage::Removals}) {
    for (const Item& item : items_) {
      if (item.changed && stageOf(item) == stage) changed.push_back(item);
    }
  }
  if (swapping_) changed.push_back({std::string(kNextGame), std::nullopt});
  return changed;
}

bool Shelf::holdsSameAs(const Shelf& other) const {
  const auto isAlike = [&](const Item& item) { return read(item.name) == other.read(item.name); };
  return std::all_of(items_.begin(), items_.end(), isAlike) &&
         std::all_of(other.items_.begin(), other.items_.end(), isAlike);
}

void Shelf::markStored() {
  for (Item& item : items_) item.changed = false;
  swapping_ = false;
}

}  // namespace yams::g2048

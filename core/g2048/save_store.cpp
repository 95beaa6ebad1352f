#include "core/g2048/save_store.hpp"

#include <algorithm>

namespace yams::g2048 {
namespace {

enum class WriteStage { Others, CurrentGame, Removals };

WriteStage stageOf(const SaveStore::Item& item) {
  if (!item.text) return WriteStage::Removals;
  return item.name == kCurrentGameItem ? WriteStage::CurrentGame : WriteStage::Others;
}

auto itemNamed(std::string_view name) {
  return [name](const SaveStore::Item& item) { return item.name == name; };
}

}  // namespace

std::optional<std::string_view> SaveStore::read(std::string_view name) const {
  const auto item = std::find_if(items_.begin(), items_.end(), itemNamed(name));
  if (item == items_.end() || !item->text) return std::nullopt;
  return *item->text;
}

void SaveStore::write(std::string_view name, std::optional<std::string> text) {
  if (read(name) == text) return;
  Item written{std::string(name), std::move(text), /*changed=*/true};
  std::erase_if(items_, itemNamed(written.name));
  items_.push_back(std::move(written));
}

std::vector<SaveStore::Item> SaveStore::changes() const {
  if (readOnly_) return {};
  std::vector<Item> changed;
  for (const auto stage : {WriteStage::Others, WriteStage::CurrentGame, WriteStage::Removals}) {
    for (const Item& item : items_) {
      if (item.changed && stageOf(item) == stage) changed.push_back(item);
    }
  }
  return changed;
}

bool SaveStore::holdsSameAs(const SaveStore& other) const {
  const auto isAlike = [&](const Item& item) { return read(item.name) == other.read(item.name); };
  return std::all_of(items_.begin(), items_.end(), isAlike) &&
         std::all_of(other.items_.begin(), other.items_.end(), isAlike);
}

void SaveStore::markStored() {
  for (Item& item : items_) item.changed = false;
}

}  // namespace yams::g2048

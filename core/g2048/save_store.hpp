// The texts that 2048 keeps between runs, by name. The core does no I/O: a front end hands in what
// it has stored, as files or in the browser, and stores the changes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace yams::g2048 {

// The names of the game being played, and of the games before it.
inline constexpr std::string_view kCurrentGameItem = "game";
inline constexpr std::string_view kHistoryItem = "history";

class SaveStore {
 public:
  struct Item {
    std::string name;
    std::optional<std::string> text;  // Nothing for an item that is removed.
    bool changed = false;
  };

  SaveStore() = default;
  explicit SaveStore(std::vector<Item> stored) : items_(std::move(stored)) {}

  // Valid until the next change.
  std::optional<std::string_view> read(std::string_view name) const;
  void write(std::string_view name, std::optional<std::string> text);
  void remove(std::string_view name) { write(name, std::nullopt); }

  // What is not stored yet. Store it in this order and stop at the first failure: the current game
  // is then copied before it is overwritten, and written before the place it came from is emptied.
  std::vector<Item> changes() const;

  // To call once every change is stored.
  void markStored();

  // From now on there are no changes to store: they stay in memory.
  void makeReadOnly() { readOnly_ = true; }
  bool isReadOnly() const { return readOnly_; }

  bool holdsSameAs(const SaveStore& other) const;

 private:
  std::vector<Item> items_;  // In the order of their last writes.
  bool readOnly_ = false;
};

}  // namespace yams::g2048

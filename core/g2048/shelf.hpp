// The texts that 2048 keeps between runs, by name. The core does no I/O: a front end hands in what
// it has stored, as files or in the browser, and stores the changes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace yams::g2048 {

// The name of the game being played.
inline constexpr std::string_view kCurrentGame = "game";
// The name of its copy while a swap is being stored.
inline constexpr std::string_view kNextGame = "next";

class Shelf {
 public:
  struct Item {
    std::string name;
    std::optional<std::string> text;  // Nothing for an item that is removed.
    bool changed = false;
  };

  Shelf() = default;
  explicit Shelf(std::vector<Item> stored) : items_(std::move(stored)) {}

  // Valid until the next change.
  std::optional<std::string_view> read(std::string_view name) const;
  void write(std::string_view name, std::optional<std::string> text);
  void remove(std::string_view name) { write(name, std::nullopt); }

  // What is not stored yet. Store it in this order and stop at the first failure: the current game
  // is then copied before it is overwritten, and written before the place it came from is emptied.
  std::vector<Item> changes() const;

  // No order of writes can swap two items safely. So these changes will begin by storing the
  // current game as kNextGame, and end by removing that.
  void beginSwap() { swapping_ = true; }

  // To call once every change is stored.
  void markStored();

  // From now on there are no changes to store: they stay in memory.
  void seal() { sealed_ = true; }
  bool sealed() const { return sealed_; }

  bool holdsSameAs(const Shelf& other) const;

 private:
  std::vector<Item> items_;
  bool swapping_ = false;
  bool sealed_ = false;
};

}  // namespace yams::g2048

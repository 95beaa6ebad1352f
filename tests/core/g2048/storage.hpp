// A front end's storage, for the tests of a session.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/g2048/session.hpp"
#include "tests/core/g2048/boards.hpp"

namespace yams::g2048 {

using Storage = std::map<std::string, std::string>;

inline constexpr Seed kSessionSeed = 99;

inline SaveStore storeOf(const Storage& storage) {
  std::vector<SaveStore::Item> items;
  for (const auto& item : storage) items.push_back({item.first, item.second});
  return SaveStore(std::move(items));
}

inline Session openSession(const Storage& storage) { return {storeOf(storage), kSessionSeed}; }

// As a front end does, but with a failure after `limit` changes.
inline void store(const Session& session, Storage& storage, std::size_t limit = 100) {
  std::vector<SaveStore::Item> changes = session.changes();
  changes.resize(std::min(limit, changes.size()));
  for (const SaveStore::Item& item : changes) {
    if (item.text) {
      storage[item.name] = *item.text;
    } else {
      storage.erase(item.name);
    }
  }
}

inline Game inProgress(int side, Seed seed) { return randomGame(sizeOf(side), seed, 30); }

inline Storage storageWith(const Game& game) {
  Storage storage;
  Session session = openSession(storage);
  session.replace(game);
  store(session, storage);
  return storage;
}

// Whether the player finds the game at its size, or in the history.
inline bool canReach(const Storage& storage, const Game& game) {
  Session session = openSession(storage);
  session.resize(game.size(), kSessionSeed);
  const auto history = session.history();
  const auto isThatGame = [&](const PastGame* past) { return *past == PastGame::of(game); };
  return writeGame(session.game()) == writeGame(game) ||
         std::any_of(history.begin(), history.end(), isThatGame);
}

inline std::vector<Notice::Kind> noticesOf(Session& session) {
  std::vector<Notice::Kind> kinds;
  for (const Notice& notice : session.takeNotices()) kinds.push_back(notice.kind);
  return kinds;
}

}  // namespace yams::g2048

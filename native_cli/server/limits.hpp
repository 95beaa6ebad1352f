// What one client, and all of them together, can ask of the server. docs/server.md states each.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "core/record/claims.hpp"

namespace yams::server {

inline constexpr std::size_t kKiB = 1024;
inline constexpr std::size_t kMiB = 1024 * kKiB;

inline constexpr std::size_t kMaxHeaderBytes = 8 * kKiB;
inline constexpr std::size_t kMaxBodyBytes = record::kMaxBytes;
inline constexpr std::size_t kFormEnvelopeBytes = 8 * kKiB;  // On top of the file in a form.

// Tables. Their largest body is a file of rules.
inline constexpr std::size_t kMaxTableBodyBytes = 65 * kKiB;
inline constexpr std::size_t kLongestMove = 200;
inline constexpr std::size_t kKeyBytes = 16;
inline constexpr int kMaxKeysPerSeat = 100;
inline constexpr std::chrono::seconds kTableRemovalInterval{3600};

// Memory. A connection has room for its headers, libmicrohttpd's copy of its cookies, and the
// headers of the reply.
inline constexpr std::size_t kConnectionBytes = 20 * kKiB;
inline constexpr std::size_t kReplyBlockBytes = 16 * kKiB;
inline constexpr std::size_t kBodyBudgetBytes = 12 * kMiB;
inline constexpr std::size_t kCacheBytes = 6 * kMiB;
inline constexpr std::size_t kTableCacheBytes = 32 * kMiB;
inline constexpr std::size_t kPreviewCacheBytes = 256 * kKiB;
inline constexpr std::size_t kMaxCountedClients = 20'000;
inline constexpr std::size_t kMaxRememberedDamage = 20'000;

// How long a game is served from memory before the database is asked again whether it is there.
inline constexpr std::chrono::milliseconds kCacheTime{200};

// What each byte of a body adds to the time that its request may take.
inline constexpr std::chrono::milliseconds kTimePerBodyByte{1};

// Connections beyond the limit that are let in for a second, to be told so.
inline constexpr int kSurplusConnections = 128;

inline constexpr int kMaxThreads = 8;

// How long the requests under way may take once the server is told to stop.
inline constexpr std::chrono::seconds kGracePeriod{5};

// The limits that the command line can change.
struct Limits {
  int storageMiB = 2048;       // 0 for no limit.
  int uploadsPerMinute = 600;  // For each client; 0 for no limit.
  int connections = 1500;
  std::chrono::seconds idleTime{20};

  int tablesPerMinute = 60;  // For each client; 0 for no limit.
  int waitingRequests = 1200;
  std::chrono::seconds waitTime{15};
  std::chrono::seconds hostTime = std::chrono::minutes(10);  // Of stillness, to remove the host.
  std::chrono::seconds unstartedTime = std::chrono::days(7);
  std::chrono::seconds abandonedTime = std::chrono::days(30);

  std::int64_t storageBytes() const { return storageMiB * std::int64_t{kMiB}; }

  // What each client may store in a minute: a hundredth of all. It is 0 where either limit is off.
  int uploadMiBPerMinute() const {
    return storageMiB == 0 || uploadsPerMinute == 0 ? 0 : std::max(1, storageMiB / 100);
  }
};

}  // namespace yams::server

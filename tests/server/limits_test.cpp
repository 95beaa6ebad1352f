// What the tests in tests/cli cannot see from outside, or would have to wait a minute for.
#include "native_cli/server/limits.hpp"

#include <gtest/gtest.h>

#include "native_cli/server/http/body_budget.hpp"
#include "native_cli/server/rate_limiter.hpp"
#include "native_cli/server/store/cache.hpp"

namespace yams::server {
namespace {

using namespace std::chrono_literals;

constexpr RateLimiter::Clock::time_point kStart{};

TEST(RateLimiter, AClientWaitsForTheEndOfItsMinute) {
  RateLimiter limiter(2, 10);
  EXPECT_EQ(limiter.take("a", kStart), std::nullopt);
  EXPECT_EQ(limiter.take("a", kStart + 10s), std::nullopt);
  EXPECT_EQ(limiter.take("a", kStart + 20s), 40s);
  EXPECT_EQ(limiter.take("a", kStart + 59900ms), 1s);
  EXPECT_EQ(limiter.take("a", kStart + 60s), std::nullopt);
}

TEST(RateLimiter, TheAmountThatCrossesTheLimitIsTheLast) {
  RateLimiter limiter(1000, 10);
  EXPECT_EQ(limiter.take("a", kStart, 999), std::nullopt);
  EXPECT_EQ(limiter.take("a", kStart, 5000), std::nullopt);
  EXPECT_EQ(limiter.take("a", kStart, 1), 60s);
  EXPECT_EQ(limiter.take("b", kStart, 5000), std::nullopt);
}

TEST(RateLimiter, OnlyTheLatestClientsAreRemembered) {
  RateLimiter limiter(1, 2);
  for (const char* client : {"a", "b", "c"}) EXPECT_EQ(limiter.take(client, kStart), std::nullopt);
  EXPECT_EQ(limiter.take("b", kStart), 60s);
  EXPECT_EQ(limiter.take("a", kStart), std::nullopt);
}

const std::string kChunk(1000, 'x');

TEST(BodyBudget, TheOldestUnfinishedBodyMakesRoom) {
  BodyBudget budget(2500);
  BodyBudget::Body oldest(budget), older(budget), newest(budget);
  for (auto* body : {&oldest, &older, &newest}) EXPECT_TRUE(body->append(kChunk));
  EXPECT_FALSE(oldest.append("x"));
  EXPECT_EQ(oldest.complete(), nullptr);
  EXPECT_EQ(*older.complete(), kChunk);
}

TEST(BodyBudget, ACompleteBodyKeepsItsRoomUntilItEnds) {
  BodyBudget budget(1500);
  {
    BodyBudget::Body complete(budget);
    ASSERT_TRUE(complete.append(kChunk));
    const std::string* bytes = complete.complete();
    EXPECT_FALSE(BodyBudget::Body(budget).append(kChunk));
    EXPECT_EQ(*bytes, kChunk);
  }
  EXPECT_TRUE(BodyBudget::Body(budget).append(kChunk));
}

TEST(Cache, TheTextUsedLongestAgoMakesRoom) {
  Cache cache(3000);
  const auto text = std::make_shared<PartText>(PartText{kChunk});
  cache.insert("a", text, kStart + 1s);
  cache.insert("b", text, kStart + 1s);
  cache.find("a", kStart);
  cache.insert("c", text, kStart + 1s);
  EXPECT_EQ(cache.find("a", kStart), text);
  EXPECT_EQ(cache.find("b", kStart), nullptr);
  EXPECT_EQ(cache.find("c", kStart), text);
}

TEST(Cache, ATextExpiresHoweverMuchItIsUsed) {
  Cache cache(3000);
  const auto text = std::make_shared<PartText>(PartText{kChunk});
  cache.insert("a", text, kStart + 1s);
  EXPECT_EQ(cache.find("a", kStart + 999ms), text);
  EXPECT_EQ(cache.find("a", kStart + 1s), nullptr);
  cache.insert("a", text, kStart + 2s);
  EXPECT_EQ(cache.find("a", kStart + 1s), text);
}

TEST(Limits, AClientMayStoreAHundredthOfAllInAMinute) {
  EXPECT_EQ(Limits{}.uploadMiBPerMinute(), 20);
  EXPECT_EQ(Limits{.storageMiB = 50}.uploadMiBPerMinute(), 1);
  EXPECT_EQ(Limits{.storageMiB = 0}.uploadMiBPerMinute(), 0);
  EXPECT_EQ(Limits{.uploadsPerMinute = 0}.uploadMiBPerMinute(), 0);
}

}  // namespace
}  // namespace yams::server

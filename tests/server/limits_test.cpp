// What the tests in tests/cli cannot see from outside, or would have to wait a minute for.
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
  const auto text = std::make_shared<std::string>(kChunk);
  cache.insert("a", text);
  cache.insert("b", text);
  cache.find("a");
  cache.insert("c", text);
  EXPECT_EQ(cache.find("a"), text);
  EXPECT_EQ(cache.find("b"), nullptr);
  EXPECT_EQ(cache.find("c"), text);
}

}  // namespace
}  // namespace yams::server

// A large reply is read a block at a time, and the database can change between two blocks.
#include "native_cli/server/store/game_reader.hpp"

#include <gtest/gtest.h>

#include "native_cli/server/limits.hpp"

namespace yams::server {
namespace {

constexpr const char* kId = "aaaaaaaaaa";

// Three blocks were found intact, and then `change` was made.
std::size_t copyAfter(const char* change, std::size_t offset) {
  const std::string upload(2 * kReplyBlockBytes + 100, 'x');
  sqlite::Database database("", sqlite::Database::Mode::InMemory);
  database.execute("CREATE TABLE games (id, sha256, upload, clean)");
  sqlite::Statement(database, "INSERT INTO games VALUES (?1, '', ?2, '')")
      .run(kId, sqlite::Blob{upload})
      .next();
  database.execute(change);

  const RowsById noSalvagedRows;
  GameReader reader(std::move(database), noSalvagedRows);
  std::string block(kReplyBlockBytes, '\0');
  return reader.copy(locate(kId, {}, 0, upload), offset, block);
}

TEST(GameReader, ACopyRunsToTheEndOfItsBlock) {
  EXPECT_EQ(copyAfter("", 0), kReplyBlockBytes);
  EXPECT_EQ(copyAfter("", kReplyBlockBytes - 7), 7U);
  EXPECT_EQ(copyAfter("", 2 * kReplyBlockBytes), 100U);
}

TEST(GameReader, ABlockThatHasChangedIsNotCopied) {
  const char* change = "UPDATE games SET upload = substr(upload, 2) || 'y'";
  EXPECT_EQ(copyAfter(change, 0), kReplyBlockBytes);
  EXPECT_THROW(copyAfter(change, 2 * kReplyBlockBytes), sqlite::Error);
}

TEST(GameReader, NothingIsCopiedFromARemovedGame) {
  EXPECT_EQ(copyAfter("DELETE FROM games", 0), 0U);
}

}  // namespace
}  // namespace yams::server

// bare_commits FILE: the baseline of tables_bench.mjs. It commits one small row at a time, as often
// as the tables there make a move, and prints each commit's milliseconds as a JSON list.
#include <chrono>
#include <cstdio>
#include <thread>

#include <fmt/format.h>

#include "native_cli/server/store/database_file.hpp"
#include "native_cli/server/store/table_log.hpp"

int main(int argc, char** argv) {
  using namespace yams::server;
  constexpr int kCommits = 1500;
  constexpr std::chrono::milliseconds kPause{4};
  if (argc != 2) {
    std::fputs("usage: bare_commits FILE\n", stderr);
    return 2;
  }
  sqlite::Database database = openForWriting(argv[1]);
  TableLogWriter log(database);
  for (int number = 0; number < kCommits; ++number) {
    std::this_thread::sleep_for(kPause);
    const auto start = std::chrono::steady_clock::now();
    log.add({"aaaaaaaaaa", number, {}, true, R"({"player":1,"move":"keep"})"});
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    fmt::print("{}{}", number == 0 ? '[' : ',', time.count());
  }
  fmt::print("]\n");
  return 0;
}

find_package(SQLite3 3.38 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(YAMS_NETTLE nettle REQUIRED)
# Headers only: see system/shared_library.hpp.
find_path(YAMS_MICROHTTPD_INCLUDE microhttpd.h REQUIRED)

target_include_directories(yams_cli SYSTEM PRIVATE ${YAMS_MICROHTTPD_INCLUDE})
target_link_libraries(yams_cli PRIVATE SQLite::SQLite3 ZLIB::ZLIB ${YAMS_NETTLE})

target_sources(yams_cli PRIVATE
  http/address.cpp
  http/body_budget.cpp
  http/connection.cpp
  http/daemon.cpp
  http/deadlines.cpp
  http/exchange.cpp
  http/listener.cpp
  http/message.cpp
  http/stop_signals.cpp
  store/cache.cpp
  store/clean_shape.cpp
  store/connections.cpp
  store/damage_log.cpp
  store/database_file.cpp
  store/game_reader.cpp
  store/game_writer.cpp
  store/rebuild.cpp
  store/removal.cpp
  store/scan.cpp
  store/sqlite.cpp
  store/startup_check.cpp
  store/store.cpp
  store/table_log.cpp
  tables/hosted_table.cpp
  tables/table_batch.cpp
  tables/table_cache.cpp
  tables/table_queue.cpp
  tables/table_request.cpp
  tables/waiting_room.cpp
  game_id.cpp
  link_previews.cpp
  page_files.cpp
  rate_limiter.cpp
  replies.cpp
  route.cpp
  server.cpp
  service.cpp
  sha256.cpp
  store_log.cpp
  upload_queue.cpp
)

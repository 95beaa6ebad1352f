# Headers only: see system/shared_library.hpp.
find_package(CURL 7.85 REQUIRED)
target_include_directories(yams_cli SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})

target_sources(yams_cli PRIVATE
  http_client.cpp
  upload.cpp
  download.cpp
  packed_game.cpp
)

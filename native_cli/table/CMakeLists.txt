find_library(YAMS_QRENCODE qrencode REQUIRED)
target_link_libraries(yams_cli PRIVATE ${YAMS_QRENCODE})

target_sources(yams_cli PRIVATE
  lobby.cpp
  local_server.cpp
  qr_code.cpp
  remote_table.cpp
  seat_file.cpp
  table_api.cpp
  visit.cpp
)

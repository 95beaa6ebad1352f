target_sources(yams_cli PRIVATE
  columns.cpp
  entropy.cpp
  files.cpp
  folders.cpp
  progress.cpp
  shared_library.cpp
  terminal.cpp
  record_files.cpp
  browser.cpp
  standalone_page.cpp
)
target_link_libraries(yams_cli PRIVATE ${CMAKE_DL_LIBS})

file(RELATIVE_PATH page_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/yams/web)
set_property(SOURCE folders.cpp TARGET_DIRECTORY yams_cli
             PROPERTY COMPILE_DEFINITIONS YAMS_INSTALLED_PAGE="${page_from_program}")

target_sources(yams_cli PRIVATE
  base64.cpp
  columns.cpp
  drafts.cpp
  name_key.cpp
  entropy.cpp
  files.cpp
  folders.cpp
  progress.cpp
  shared_library.cpp
  terminal.cpp
  today.cpp
  record_files.cpp
  rules_files.cpp
  browser.cpp
  checkout.cpp
  process.cpp
  standalone_page.cpp
)
find_library(YAMS_NETTLE nettle REQUIRED)
# Static, since Debian 12 and 13 name the shared one differently and the .deb is for both.
find_library(YAMS_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
target_link_libraries(yams_cli PRIVATE ${CMAKE_DL_LIBS} ${YAMS_NETTLE} ${YAMS_UTF8PROC})

file(RELATIVE_PATH page_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/yams/web)
set_property(SOURCE folders.cpp TARGET_DIRECTORY yams_cli
             PROPERTY COMPILE_DEFINITIONS YAMS_INSTALLED_PAGE="${page_from_program}")
set_property(SOURCE checkout.cpp TARGET_DIRECTORY yams_cli
             PROPERTY COMPILE_DEFINITIONS YAMS_MAKE="${YAMS_MAKE}")

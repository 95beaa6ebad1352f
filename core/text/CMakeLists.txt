target_sources(yams_core PRIVATE
  rules_findings.cpp
  sheet_text.cpp
  usual_boxes.cpp
  g2048_file_text.cpp
  g2048_session_text.cpp
  g2048_text.cpp
  advice_text.cpp
  match_text.cpp
  move_text.cpp
  language.cpp
  phrase.cpp
  seating.cpp
  short_names.cpp
  headline.cpp
  preview_text.cpp
  review_text.cpp
  stats_text.cpp
  table_text.cpp
  translations.cpp
  game_text.cpp
  correction_text.cpp
  report_text.cpp
  finding_wordings.cpp
  reason_text.cpp
  situation_text.cpp
  training_text.cpp
  cause_text.cpp
  typed_words.cpp
)

# The catalogues are checked and compiled again when they or a source change.
set(compiled ${PROJECT_BINARY_DIR}/catalogues)
add_custom_command(OUTPUT ${compiled}/checked
  COMMAND ${CMAKE_COMMAND} -DOUT=${compiled} -P ${CMAKE_CURRENT_SOURCE_DIR}/po/compile.cmake
  BYPRODUCTS ${compiled}/languages.inc ${compiled}/translations.inc ${compiled}/placeholders.inc
             ${compiled}/catalogues.js
  DEPFILE ${compiled}/checked.d
  COMMENT "Checking the catalogues")
add_custom_target(yams_catalogues DEPENDS ${compiled}/checked)
add_dependencies(yams_core yams_catalogues)
set_source_files_properties(language.cpp translations.cpp TARGET_DIRECTORY yams_core PROPERTIES
                            INCLUDE_DIRECTORIES ${compiled} SKIP_UNITY_BUILD_INCLUSION ON)

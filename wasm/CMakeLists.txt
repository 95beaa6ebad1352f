add_executable(yams_wasm
  exports.cpp
  javascript.cpp
  play_calls.cpp
  g2048_calls.cpp
  record_calls.cpp
  review_calls.cpp
  solver_calls.cpp
  solving.cpp
  translations.cpp
)
target_link_libraries(yams_wasm PRIVATE yams::core)
yams_enable_warnings(yams_wasm)
yams_batch(yams_wasm)
if(NOT EMSCRIPTEN)
  return()
endif()

set(catalogues ${PROJECT_BINARY_DIR}/catalogues/catalogues.js)
set_target_properties(yams_wasm PROPERTIES
  OUTPUT_NAME yams
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/call.js;${catalogues}")
target_link_options(yams_wasm PRIVATE
  --no-entry
  -sMODULARIZE=1
  -sEXPORT_NAME=createYams
  -sEXPORTED_FUNCTIONS=_yams_call,_malloc,_free
  # For call.js: from 3.1.35, Emscripten leaves out those that nobody asks for.
  -sEXPORTED_RUNTIME_METHODS=lengthBytesUTF8,stringToUTF8,UTF8ToString
  -sENVIRONMENT=web,worker,node
  -sNODEJS_CATCH_EXIT=0
  -sNODEJS_CATCH_REJECTION=0
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0
  -sMALLOC=emmalloc
  "SHELL:--extern-pre-js \"${catalogues}\""
  "SHELL:--post-js \"${CMAKE_CURRENT_SOURCE_DIR}/call.js\"")

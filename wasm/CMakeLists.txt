add_library(yams_calls OBJECT
  export_calls.cpp
  exports.cpp
  javascript.cpp
  learning_calls.cpp
  play_calls.cpp
  g2048_calls.cpp
  record_calls.cpp
  review_calls.cpp
  rules_calls.cpp
  situation_calls.cpp
  solver_calls.cpp
  solving.cpp
  stats_calls.cpp
  table_calls.cpp
  training_calls.cpp
  translations.cpp
)
target_link_libraries(yams_calls PUBLIC yams::core)
yams_enable_warnings(yams_calls)
yams_batch(yams_calls)
set(catalogues ${PROJECT_BINARY_DIR}/catalogues/catalogues.js)

# The module NAME.js, which answers the calls that `source` lists. The linker drops the others.
function(yams_add_module target name source)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE yams_calls)
  yams_enable_warnings(${target})
  if(NOT EMSCRIPTEN)
    return()
  endif()
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/call.js;${catalogues}")
  target_link_options(${target} PRIVATE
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
endfunction()

yams_add_module(yams_whole yams whole_calls.cpp)
yams_add_module(yams_light yams-light light_calls.cpp)
add_custom_target(yams_wasm DEPENDS yams_whole yams_light)

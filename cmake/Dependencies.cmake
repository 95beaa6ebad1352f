# The core's two libraries, as the targets nlohmann_json::nlohmann_json and fmt::fmt.

# utfcpp is for building the core only. Its headers are linked into a folder of their own, so that
# a cross build sees no other header of the host.
set(YAMS_UTFCPP_INCLUDE ${PROJECT_BINARY_DIR}/utfcpp)
find_path(YAMS_UTFCPP_ROOT utf8/unchecked.h PATHS /usr/include /usr/local/include
          PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${YAMS_UTFCPP_INCLUDE})
file(CREATE_LINK ${YAMS_UTFCPP_ROOT}/utf8 ${YAMS_UTFCPP_INCLUDE}/utf8 SYMBOLIC)

if(NOT EMSCRIPTEN)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(fmt 9 REQUIRED)
  return()
endif()

# find_package would put the host's whole include folder in the cross build, so each library's
# headers are linked into a private one.
set(private_include ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${private_include})
foreach(header nlohmann/json.hpp fmt/format.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(YAMS_${library}_ROOT ${header} PATHS /usr/include /usr/local/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${YAMS_${library}_ROOT}/${library} ${private_include}/${library} SYMBOLIC)
endforeach()

foreach(target nlohmann_json::nlohmann_json fmt::fmt)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} SYSTEM INTERFACE ${private_include})
endforeach()

# The fixed separator keeps <locale> out of the module, and text::decimal spares it floating point.
target_compile_definitions(
  fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_INT128=0
                     FMT_USE_FLOAT128=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0)
target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO)

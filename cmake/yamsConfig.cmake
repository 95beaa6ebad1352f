# find_package(yams) gives the target yams::core.
include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(fmt)
include(${CMAKE_CURRENT_LIST_DIR}/yamsTargets.cmake)

# Three components: the program, the page, and the core for other CMake projects.

include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/yams)
write_basic_package_version_file(yamsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS yams_core EXPORT yamsTargets COMPONENT core
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yams)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/yams COMPONENT core
        FILES_MATCHING PATTERN *.hpp)
install(EXPORT yamsTargets NAMESPACE yams:: DESTINATION ${config_folder} COMPONENT core)
install(FILES cmake/yamsConfig.cmake ${PROJECT_BINARY_DIR}/yamsConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT core)

if(NOT YAMS_BUILD_PROGRAM)
  return()
endif()

install(TARGETS yams)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The page and the module are optional, since a native build has neither.
set(page_folder ${CMAKE_INSTALL_DATADIR}/yams/web)
file(GLOB page_files CONFIGURE_DEPENDS web/*.html web/*.webmanifest web/*.svg web/*.png web/sw.js)
install(FILES ${page_files} DESTINATION ${page_folder} COMPONENT page)
install(DIRECTORY web/dist web/icons DESTINATION ${page_folder} COMPONENT page OPTIONAL)
set(module_folder ${CMAKE_INSTALL_DATADIR}/yams/wasm)
install(FILES ${PROJECT_BINARY_DIR}/wasm/yams.js DESTINATION ${module_folder} OPTIONAL)
install(DIRECTORY wasm/types/ DESTINATION ${module_folder})

# Only the .deb has it, and no script of the package turns it on.
install(FILES cmake/yams.service DESTINATION lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The yams maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Play against people or bots, verify any program's records, review games with an exact\nsolver, and serve them with the bundled page.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL program page service)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These two are loaded on first use, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 (>= 7.85), libmicrohttpd12 (>= 0.9.75)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, xdg-utils")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)

set(staging ${PROJECT_BINARY_DIR}/page-staging)
add_custom_target(packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${CPACK_PACKAGE_DIRECTORY} ${staging}
  COMMAND ${CMAKE_CPACK_COMMAND}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages
  COMMAND ${CMAKE_COMMAND} --install . --component page --prefix ${staging}
  COMMAND ${CMAKE_COMMAND} -E chdir ${staging}/${page_folder} ${CMAKE_COMMAND} -E tar cf
          ${CPACK_PACKAGE_DIRECTORY}/yams-page-${PROJECT_VERSION}.zip --format=zip .
  DEPENDS yams yams_manual
  VERBATIM)

add_executable(yams_manual completions.cpp main.cpp man_page.cpp)
target_link_libraries(yams_manual PRIVATE yams_cli)
yams_enable_warnings(yams_manual)
yams_batch(yams_manual)
add_custom_command(TARGET yams_manual POST_BUILD COMMAND yams_manual)

set(here ${CMAKE_CURRENT_BINARY_DIR})
set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY ${here}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR})
install(FILES ${here}/yams.bash DESTINATION ${data}/bash-completion/completions RENAME yams)
# Debian's zsh looks in the first under /usr, and in the second under /usr/local.
install(FILES ${here}/_yams DESTINATION ${data}/zsh/vendor-completions)
install(FILES ${here}/_yams DESTINATION ${data}/zsh/site-functions)
install(FILES ${here}/yams.fish DESTINATION ${data}/fish/vendor_completions.d)

add_subdirectory(g2048)
add_subdirectory(play)
add_subdirectory(solver)
add_subdirectory(yams)

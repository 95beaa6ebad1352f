add_subdirectory(g2048)
add_subdirectory(yams)

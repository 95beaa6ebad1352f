add_subdirectory(yams)

target_sources(yams_cli PRIVATE
  simulate.cpp
  threads.cpp
)

target_sources(yams_cli PRIVATE
  threads.cpp
)

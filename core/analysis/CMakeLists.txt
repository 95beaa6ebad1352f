target_sources(yams_core PRIVATE
  record_statistics.cpp
  review.cpp
  sample.cpp
  simulation.cpp
  statistics.cpp
  win_chances.cpp
)

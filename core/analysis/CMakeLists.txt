target_sources(yams_core PRIVATE
  review.cpp
  sample.cpp
  simulation.cpp
  statistics.cpp
  win_chances.cpp
)

target_sources(yams_core PRIVATE
  held_scores.cpp
  prospect.cpp
  record_statistics.cpp
  review.cpp
  sample.cpp
  simulation.cpp
  standings.cpp
  statistics.cpp
  win_chances.cpp
)

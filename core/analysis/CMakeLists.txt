target_sources(yams_core PRIVATE
  held_scores.cpp
  final_score.cpp
  record_statistics.cpp
  review.cpp
  sample.cpp
  simulation.cpp
  standings.cpp
  statistics.cpp
  win_chances.cpp
)

target_sources(yams_cli PRIVATE
  cards.cpp
  report.cpp
  review.cpp
  sheet.cpp
  simulation.cpp
  stats.cpp
  table.cpp
)

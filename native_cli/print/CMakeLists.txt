target_sources(yams_cli PRIVATE
  cards.cpp
  names.cpp
  report.cpp
  review.cpp
  sheet.cpp
  simulation.cpp
  stats.cpp
  table.cpp
  advice.cpp
  progress.cpp
  verdicts.cpp
)

target_sources(yams_cli PRIVATE
  cards.cpp
  report.cpp
)

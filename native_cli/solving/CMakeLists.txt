target_sources(yams_cli PRIVATE
  described_sheet.cpp
  engine.cpp
  simulate.cpp
  threads.cpp
)

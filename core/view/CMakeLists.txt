target_sources(yams_core PRIVATE
  sheet_view.cpp
  advice_view.cpp
  csv_view.cpp
  game_view.cpp
  match_view.cpp
  report_view.cpp
  g2048_session_view.cpp
  review_view.cpp
  simulation_view.cpp
  stats_view.cpp
  g2048_view.cpp
  situation_view.cpp
  training_view.cpp
  spreadsheet.cpp
  verdicts_view.cpp
)

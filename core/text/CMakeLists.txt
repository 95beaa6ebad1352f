target_sources(yams_core PRIVATE
  g2048_session_text.cpp
  g2048_text.cpp
  advice_text.cpp
  match_text.cpp
  phrase.cpp
  seating.cpp
  headline.cpp
  review_text.cpp
  stats_text.cpp
  rules_text.cpp
  finding_text.cpp
  finding_wordings.cpp
)

target_sources(yams_core PRIVATE
  advice_view.cpp
)

target_sources(yams_cli PRIVATE
  verify.cpp
)

target_sources(yams_cli PRIVATE
  advise.cpp
  solve.cpp
  verify.cpp
)

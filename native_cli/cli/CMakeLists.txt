target_sources(yams_cli PRIVATE
  call.cpp
  help.cpp
  options.cpp
  parser.cpp
  run.cpp
)

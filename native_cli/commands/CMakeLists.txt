target_sources(yams_cli PRIVATE
  advise.cpp
  g2048.cpp
  g2048_autoplay.cpp
  g2048_hint.cpp
  g2048_slide.cpp
  play.cpp
  serve.cpp
  solve.cpp
  upload.cpp
  review.cpp
  simulate.cpp
  stats.cpp
  verify.cpp
  export.cpp
  open.cpp
  show.cpp
)

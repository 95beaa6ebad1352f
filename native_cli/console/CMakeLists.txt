find_library(YAMS_NCURSESW ncursesw REQUIRED)
find_library(YAMS_TINFO NAMES tinfow tinfo ncursesw REQUIRED)
target_link_libraries(yams_cli PRIVATE ${YAMS_NCURSESW} ${YAMS_TINFO})

target_sources(yams_cli PRIVATE
  dialogue.cpp
  interrupts.cpp
  screen/ascii.cpp
  screen/canvas.cpp
  screen/event.cpp
  screen/keyboard.cpp
  screen/screen.cpp
  screen/widgets.cpp
)

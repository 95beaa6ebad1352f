find_library(YAMS_NCURSESW ncursesw REQUIRED)
find_library(YAMS_TINFO NAMES tinfow tinfo ncursesw REQUIRED)
target_link_libraries(yams_cli PRIVATE ${YAMS_NCURSESW} ${YAMS_TINFO})

target_sources(yams_cli PRIVATE
  dialogue.cpp
  file_names.cpp
  g2048/board_view.cpp
  g2048/controller.cpp
  g2048/full.cpp
  g2048/history_view.cpp
  g2048/keys.cpp
  g2048/plain.cpp
  g2048/save_folder.cpp
  g2048/screen_view.cpp
  game_end.cpp
  interrupts.cpp
  players.cpp
  save_file.cpp
  saved_game.cpp
  session.cpp
  full/card_rows.cpp
  full/cards_view.cpp
  full/controller.cpp
  full/cursor.cpp
  full/dice_view.cpp
  full/full_console.cpp
  full/keys_view.cpp
  full/layout.cpp
  full/menu.cpp
  full/menu_view.cpp
  full/menus.cpp
  full/panel_view.cpp
  full/play_state.cpp
  full/play_view.cpp
  full/rules_help.cpp
  full/setup_form.cpp
  full/setup_view.cpp
  full/typing.cpp
  plain/commands.cpp
  plain/game.cpp
  plain/plain_console.cpp
  plain/recap.cpp
  screen/ascii.cpp
  screen/canvas.cpp
  screen/event.cpp
  screen/keyboard.cpp
  screen/repeats.cpp
  screen/screen.cpp
  screen/widgets.cpp
  plain/drill.cpp
)

# The headers of ncurses make macros of plain words, such as `lines`.
set_property(SOURCE screen/keyboard.cpp screen/screen.cpp TARGET_DIRECTORY yams_cli
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

set(forecasts distribution.cpp endgame.cpp forecast_work.cpp forecasts.cpp representative.cpp
              rivals.cpp score_variance.cpp)
set(players bots.cpp casual.cpp champion.cpp novice.cpp win_model.cpp)
target_sources(yams_core PRIVATE ${forecasts} ${players} engine.cpp)

yams_same_bits_everywhere(${forecasts} ${players})
if(NOT EMSCRIPTEN)
  yams_optimise_for_speed(${forecasts})
endif()

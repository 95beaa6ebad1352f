# cmake -DOUT=FOLDER -P update.cmake: adds the sources' new texts to each catalogue, to be
# translated, and drops those that are gone.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/extract.cmake)

file(MAKE_DIRECTORY ${OUT})
extract(${OUT}/all.pot core wasm native_cli)
foreach(catalogue IN LISTS catalogues)
  gettext(msgmerge --quiet --output-file=${OUT}/merged.po ${catalogue} ${OUT}/all.pot)
  gettext(msgattrib --no-obsolete --width=100 ${OUT}/merged.po)
  string(REGEX REPLACE "\"POT-Creation-Date:[^\n]*\n" "" printed "${printed}")
  file(WRITE ${catalogue} "${printed}")
endforeach()

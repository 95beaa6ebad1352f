# Finds the texts that the sources mark with tr, trIn and plural.

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../..)

# French comes first, since Language::French is released as 1.
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/*.po)
list(PREPEND catalogues ${CMAKE_CURRENT_LIST_DIR}/fr.po)
list(REMOVE_DUPLICATES catalogues)

# Runs one of gettext's tools, and leaves what it printed in `printed`.
function(gettext)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${root} OUTPUT_VARIABLE printed
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "${ARGV0} failed (${failure}). `make po` adds new texts to the catalogues.")
  endif()
  set(printed "${printed}" PARENT_SCOPE)
endfunction()

# extract(TEMPLATE FOLDER...) writes the texts of the page and of these folders of C++.
# It leaves the files that it read in `sources`.
function(extract template)
  set(options --from-code=UTF-8 --force-po --add-location=file --add-comments=Translators:
              --keyword --keyword=tr --keyword=trIn:1c,2 --keyword=plural:1,2 --output=${template})
  list(TRANSFORM ARGN REPLACE ".+" "${root}/\\0/*.[ch]pp")
  file(GLOB_RECURSE program RELATIVE ${root} ${ARGN})
  file(GLOB_RECURSE page RELATIVE ${root} ${root}/web/src/*messages.ts)
  gettext(xgettext ${options} --language=C++ ${program})
  gettext(xgettext ${options} --language=JavaScript --join-existing ${page})
  # "95% interval" looks like printf's to gettext. translations.cpp checks our own placeholders.
  file(READ ${template} texts)
  string(REGEX REPLACE "\n#, [a-z]+-format" "" texts "${texts}")
  file(WRITE ${template} "${texts}")
  set(sources ${program} ${page} PARENT_SCOPE)
endfunction()

# cmake -DOUT=FOLDER -P compile.cmake: checks the catalogues against the sources, and writes
#   languages.inc, translations.inc   the tables of language.cpp and translations.cpp
#   placeholders.inc                  an assertion for each entry that has placeholders
#   catalogues.js                     what the module and the page say, on one line
#   checked, checked.d                when that was done, and from which files
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/extract.cmake)

# Sets `entries` to the catalogue's translations of the template's texts, sorted, each on a line in
# the given layout: \1 is its context and \2 its English, without their quotes, \3 its English
# plural and \4 its forms. A string of gettext's is also one of C++ and of JSON.
function(read_entries catalogue template layout)
  gettext(msgmerge --quiet --no-fuzzy-matching --output-file=${OUT}/merged.po ${catalogue} ${template})
  gettext(msgattrib --no-obsolete --no-wrap --sort-output ${OUT}/merged.po)
  string(REPLACE "\"\n\"" "" text "\n${printed}")
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\nmsgid \"\"\nmsgstr [^\n]*" "" text "${text}")
  string(REPLACE "\n\nmsgid " "\n\nmsgctxt \"\"\nmsgid " text "${text}")
  string(REPLACE "\nmsgstr " "\nmsgid_plural \"\"\nmsgstr[0] " text "${text}")
  string(REGEX REPLACE "\nmsgstr\\[[1-9]\\] " ", " text "${text}")
  set(line "([^\n]+)")
  string(REGEX REPLACE
    "\n\nmsgctxt \"([^\n]*)\"\nmsgid \"${line}\"\nmsgid_plural ${line}\nmsgstr\\[0\\] ${line}"
    "${layout}\n" text "${text}")
  set(entries "${text}" PARENT_SCOPE)
endfunction()

# Leaves an unchanged file alone, so that nothing is compiled again.
function(write name text)
  file(WRITE ${OUT}/next "${text}")
  file(COPY_FILE ${OUT}/next ${OUT}/${name} ONLY_IF_DIFFERENT)
endfunction()

file(MAKE_DIRECTORY ${OUT})
extract(${OUT}/page.pot core wasm)
extract(${OUT}/all.pot core wasm native_cli)

set(index 0)
foreach(catalogue IN LISTS catalogues)
  math(EXPR index "${index} + 1")
  cmake_path(GET catalogue STEM id)
  gettext(msgcmp --no-fuzzy-matching ${catalogue} ${OUT}/all.pot)

  file(READ ${catalogue} text)
  string(REPLACE "\"\n\"" "" text "${text}")
  if(NOT text MATCHES "Plural-Forms: *nplurals=[1-6]; *plural=([^;\\]+)")
    message(FATAL_ERROR "${catalogue} needs a Plural-Forms header.")
  endif()
  set(rule "${CMAKE_MATCH_1}")
  string(APPEND languages "{\"${id}\", [](long long n) -> int { (void)n; return ${rule}; }},\n")

  read_entries(${catalogue} ${OUT}/all.pot "{${index}, \"\\1\", \"\\2\", {\\4}},")
  string(APPEND translations "${entries}")

  read_entries(${catalogue} ${OUT}/all.pot "static_assert(placeholdersAgree(\"\\2\", \\3, \\4));")
  string(REGEX REPLACE "static_assert[^{\n]*\n" "" entries "${entries}")
  string(APPEND placeholders "${entries}")

  read_entries(${catalogue} ${OUT}/page.pot "\"\\1|\\2\": [\\4],")
  string(APPEND page "\"${id}\": {\"plural\": \"${rule}\", \"texts\": {${entries}}},")
endforeach()

write(languages.inc "${languages}")
write(placeholders.inc "${placeholders}")
write(translations.inc "${translations}")
string(REPLACE "\n" "" page "{${page}}")
string(REPLACE "],}}," "]}}," page "${page}")
string(REGEX REPLACE ",}$" "}" page "${page}")
write(catalogues.js "var YAMS_CATALOGUES = ${page};\n")

# A new source is listed or included by an old one, and a new catalogue changes its folder's date.
list(TRANSFORM sources PREPEND ${root})
file(GLOB_RECURSE listings ${root}/core/CMakeLists.txt ${root}/native_cli/CMakeLists.txt
     ${root}/web/src/*.tsx)
file(GLOB here ${CMAKE_CURRENT_LIST_DIR}/*)
set(inputs ${OUT}/checked: ${sources} ${listings} ${here} ${CMAKE_CURRENT_LIST_DIR})
list(TRANSFORM inputs REPLACE "([ #])" "\\\\\\1")
list(JOIN inputs " " inputs)
file(WRITE ${OUT}/checked.d "${inputs}\n")
file(TOUCH ${OUT}/checked)

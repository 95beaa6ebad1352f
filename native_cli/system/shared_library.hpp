// A library that is loaded on first use, not with the program.
//
// libcurl and libmicrohttpd bring some thirty libraries with them. Linked in, they would make every
// command several times slower to start, for the sake of the two that use the network.
#pragma once

#include "core/text/phrase.hpp"

namespace yams::cli {

class SharedLibrary {
 public:
  // Throws a Failure that names the Debian package. The library stays loaded to the program's end.
  SharedLibrary(text::Language language, const char* file, const char* package);

  void* find(const char* symbol) const;

 private:
  void* handle_;
};

// In a struct derived from SharedLibrary: a member with the name and type of a library's function.
#define YAMS_IMPORT(function) \
  decltype(&::function) const function = reinterpret_cast<decltype(&::function)>(find(#function))

}  // namespace yams::cli

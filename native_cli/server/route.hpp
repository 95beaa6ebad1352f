// What a path names. A trailing or doubled slash changes nothing.
//
//   /                                  the page, and the course's upload form
//   /api/games                         uploads
//   /api/games/{id}                    an upload, byte for byte
//   /api/games/{id}/parameters, players, rounds/{n}, final-result
//   /api/tables
//   /api/tables/{id}, and its seats and moves
//   /api/health
#pragma once

#include <string_view>

#include "native_cli/server/store/part.hpp"

namespace yams::server {

struct Route {
  enum class Kind { Home, PageFile, Games, Game, Tables, Table, Seats, Moves, Health, Unknown };

  Kind kind;
  std::string_view name = {};  // Of the file, or the id of a game or a table. A view into the path.
  Part part = {};

  bool isOfTables() const { return kind >= Kind::Tables && kind <= Kind::Moves; }
  bool takesPostOnly() const {
    return kind == Kind::Games || (isOfTables() && kind != Kind::Table);
  }

  // As in the header Allow.
  std::string_view methods() const;
};

Route routeOf(std::string_view path);

}  // namespace yams::server

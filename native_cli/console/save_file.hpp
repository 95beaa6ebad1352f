// The file that a game is saved in. Nothing that a user stored is lost to it:
//
// - bytes that are not this game's are copied to another name before they are replaced;
// - if another program changes the file, the game moves to a new one;
// - while the file cannot be written, the game is kept in a spare file elsewhere.
#pragma once

#include <optional>
#include <string>

#include "native_cli/console/session.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

class SaveFile final : public Store {
 public:
  // What the file holds before the first save.
  struct Content {
    std::string bytes = {};
    bool worthKeeping = false;
  };

  SaveFile(text::Language language, const Path& path, Content content);

  // Saves a game for the first time, in `out` or else under its default name. It throws a Failure
  // where it cannot, since nothing is lost yet, and where `out` holds something other than a
  // record.
  static SaveFile create(text::Language language, const Match& match,
                         const std::optional<Path>& out);

  // The same under `wanted`, or under the next name that is free.
  static SaveFile createBeside(text::Language language, const Match& match, const Path& wanted);

  void save(const std::string& record) override;
  const Outcome& outcome() const override { return outcome_; }

  // The file that holds the last save, if any does.
  std::optional<Path> latest() const { return outcome_.failed ? spare_ : path_; }

  // What the file held after the last save that worked.
  const std::string& bytes() const { return content_.bytes; }

 private:
  std::error_code write(const std::string& record);
  std::error_code keepContent();
  std::error_code moveToNewFile(const std::string& record);
  bool changedElsewhere() const;
  void writeSpare(const std::string& record);
  void removeSpare();
  void addNews(const std::string& news);

  text::Language language_;
  Path path_;
  Content content_;
  std::optional<Path> spare_;
  Outcome outcome_;
};

}  // namespace yams::cli

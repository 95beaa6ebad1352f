#pragma once

#include <stdexcept>
#include <string>

namespace yams::cli {

enum class Exit {
  Success = 0,
  Failed = 1,    // The call was right but the work could not be done, or a record is invalid.
  BadInput = 2,  // A wrong call, or input that cannot be read.
};

// Ends the command. The message, in the user's language, goes to standard error.
class Failure : public std::runtime_error {
 public:
  Failure(Exit exit, const std::string& message) : std::runtime_error(message), exit_(exit) {}

  Exit exit() const { return exit_; }

 private:
  Exit exit_;
};

}  // namespace yams::cli

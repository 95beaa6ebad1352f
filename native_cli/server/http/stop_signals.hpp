#pragma once

#include "native_cli/system/descriptor.hpp"

namespace yams::server {

// Makes SIGTERM and Ctrl-C an event to wait for. Threads inherit this, so it comes before them.
class StopSignals {
 public:
  StopSignals();

  // Readable once a signal has come.
  int descriptor() const { return events_.number(); }

  // Takes the signal that has come. The next one ends the program at once.
  void acknowledge() const;

 private:
  cli::Descriptor events_;
};

}  // namespace yams::server

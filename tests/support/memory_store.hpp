#pragma once

#include <string>

#include "core/record/writer.hpp"
#include "native_cli/console/session.hpp"

namespace yams::test {

// Stands in for a console game's file.
class MemoryStore final : public cli::Store {
 public:
  explicit MemoryStore(const Match& match) : record_(record::write(match)) {}

  void save(const std::string& record) override { record_ = record; }
  const Outcome& outcome() const override { return outcome_; }
  const std::string& record() const { return record_; }

 private:
  std::string record_;
  Outcome outcome_;
};

}  // namespace yams::test

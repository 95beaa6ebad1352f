// The files that tests read.
#pragma once

#include <optional>
#include <string>

namespace yams::test {

// The bytes of a file under tests/fixtures.
std::string fixture(const std::string& name);

// The bytes of a file of the optional reference data, in the folder `shared` beside the checkout.
std::optional<std::string> sharedFile(const std::string& name);

}  // namespace yams::test

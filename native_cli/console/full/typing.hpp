// A name, as it is typed in a field.
#pragma once

#include <string>

namespace yams::cli {

// A field that is full takes no more.
void typeInto(std::string& field, char32_t character);
void eraseLastCharacter(std::string& field);

}  // namespace yams::cli

// The standard streams: results go to standard output, and messages to standard error.
//
// Text is written as it is. Pass what comes from a user or a file through printable() first.
#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace yams::cli {

enum class Stream { Input = 0, Output = 1, Error = 2 };

bool isTerminal(Stream stream);

// Whether the locale lets us draw with more than ASCII.
bool localeIsUtf8();

// False under NO_COLOR, and where the stream is no terminal that shows colours.
bool showsColour(Stream stream);

// The columns of the terminal that standard output goes to, and 80 where there is none.
int outputWidth();

enum class Style { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33 };

// The text for standard output, styled where that shows colours.
std::string styled(Style style, std::string_view text);

void print(std::string_view text);
void printLine(std::string_view line = {});

// A line on standard error, after all that was printed before it.
void tell(std::string_view message);

// Why some output was lost, if any was.
std::error_code flushOutput();

}  // namespace yams::cli

#include "native_cli/system/terminal.hpp"

#include <cerrno>
#include <clocale>
#include <cstdio>

#include <fmt/format.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "native_cli/system/environment.hpp"

namespace yams::cli {
namespace {

constexpr int kDefaultWidth = 80;

}  // namespace

bool isTerminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool localeIsUtf8() {
  locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
  if (locale == nullptr) return false;
  const bool utf8 = std::string_view(nl_langinfo_l(CODESET, locale)) == "UTF-8";
  freelocale(locale);
  return utf8;
}

bool showsColour(Stream stream) {
  return environment("NO_COLOR").empty() && environment("TERM") != "dumb" && isTerminal(stream);
}

int outputWidth() {
  winsize size{};
  const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kDefaultWidth;
}

std::string styled(Style style, std::string_view text) {
  if (!showsColour(Stream::Output)) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

void print(std::string_view text) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(std::string_view line) {
  print(line);
  print("\n");
}

void tell(std::string_view message) {
  std::fflush(stdout);
  const std::string line = fmt::format("{}\n", message);
  std::fwrite(line.data(), 1, line.size(), stderr);
}

std::error_code flushOutput() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
  return {errno != 0 ? errno : EIO, std::generic_category()};
}

}  // namespace yams::cli

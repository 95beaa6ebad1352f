// Rows of cells, lined up in columns.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {

// A name in a table is cut to this many columns.
inline constexpr int kWidestNameInTable = 20;

class TextTable {
 public:
  struct Cell {
    Cell(std::string content, std::optional<Style> look = std::nullopt)
        : text(std::move(content)), style(look) {}

    std::string text;
    std::optional<Style> style;
  };

  // One character a column: '<' to align it left, '>' to align it right.
  explicit TextTable(std::string alignments) : alignments_(std::move(alignments)) {}

  void addHeadings(const std::vector<std::string>& headings);
  void addHeadings(text::Language language, std::span<const text::Phrase> headings);

  // It may stop short of the last columns.
  void addRow(std::vector<Cell> cells);

  // Styled for standard output.
  std::string text(int gap = 2) const;

  // Of its widest line, in columns.
  int width(int gap = 2) const;

 private:
  std::vector<int> columnWidths() const;

  std::string alignments_;
  std::vector<std::vector<Cell>> rows_;
};

// The text broken into lines that fit, each ended and styled for standard output.
std::string paragraph(std::string_view text, int width, std::optional<Style> style = std::nullopt);

// A blank line, the title and the body; or nothing where the body is empty.
std::string section(std::string_view title, const std::string& body);

}  // namespace yams::cli

#include "native_cli/print/table.hpp"

#include <algorithm>

#include "native_cli/system/columns.hpp"

namespace yams::cli {

void TextTable::addHeadings(const std::vector<std::string>& headings) {
  std::vector<Cell>& row = rows_.emplace_back();
  for (const std::string& heading : headings) row.emplace_back(heading, Style::Dim);
}

void TextTable::addHeadings(text::Language language, std::span<const text::Phrase> headings) {
  std::vector<Cell>& row = rows_.emplace_back();
  for (const text::Phrase& heading : headings) row.emplace_back(heading(language), Style::Dim);
}

void TextTable::addRow(std::vector<Cell> cells) { rows_.push_back(std::move(cells)); }

std::vector<int> TextTable::columnWidths() const {
  std::vector<int> widths(alignments_.size());
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], widthOf(row[i].text));
  }
  return widths;
}

int TextTable::width(int gap) const {
  int all = -gap;
  for (const int column : columnWidths()) all += column > 0 ? column + gap : 0;
  return all;
}

std::string TextTable::text(int gap) const {
  const std::vector<int> widths = columnWidths();
  std::string lines;
  for (const std::vector<Cell>& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Cell& cell = row[i];
      const std::string padding(widths[i] - widthOf(cell.text), ' ');
      const bool isStyled = cell.style && !cell.text.empty();
      const std::string content = isStyled ? styled(*cell.style, cell.text) : cell.text;
      line.append(alignments_[i] == '>' ? padding + content : content + padding).append(gap, ' ');
    }
    lines.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  }
  return lines;
}

std::string paragraph(std::string_view text, int width, std::optional<Style> style) {
  std::string lines;
  for (const std::string& line : wrapped(text, width)) {
    lines.append(style ? styled(*style, line) : line).push_back('\n');
  }
  return lines;
}

std::string section(std::string_view title, const std::string& body) {
  return body.empty() ? "" : '\n' + styled(Style::Bold, title) + '\n' + body;
}

}  // namespace yams::cli

#pragma once

// A text cut into lines, and rows of fields, as people and spreadsheets write them.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

using Texts = std::span<const std::string_view>;

// Writes Unicode's spaces, line ends and box drawings as their likes in ASCII, and ( ) as [ ].
std::string with_ascii_layout(std::string_view text);

// Each line less its outer spaces. Blank lines are kept.
std::vector<std::string_view> split_lines(std::string_view text);

// A spreadsheet writes a blank row as its empty cells.
bool is_blank(std::string_view line);

// Ruled lines, Markdown's fences, and the line where a spreadsheet names its separator.
bool is_decoration(std::string_view line);

class FieldRows {
 public:
  // Splits at spaces, tabs, commas, semicolons, and bars that are not inside brackets.
  void add_row(std::string_view text);
  // Adds a row for each part between slashes.
  void add_line(std::string_view line);
  void add_row(Texts fields);

  size_t count() const { return fields_.size(); }
  Texts fields() const { return fields_; }
  // Without empty rows, or the empty fields at the left and the right. They live as this does.
  std::vector<Texts> rows() const;

 private:
  std::vector<std::string_view> fields_;
  std::vector<size_t> row_ends_;
};

}  // namespace boggle

#include "board/bonus_grid.hpp"

#include <algorithm>
#include <string>

namespace boggle {
namespace {

// Word processors make en and em dashes of lone hyphens.
bool is_long_dash(std::string_view mark) {
  return mark == "\xE2\x80\x93" || mark == "\xE2\x80\x94";
}

bool is_no_bonus(std::string_view mark) { return mark.find_first_not_of("-._") == mark.npos; }

// Whether a line that would be a rule among letters is a row with no bonus, unlike Markdown's.
bool is_row_of_dashes(std::string_view line) {
  const bool is_table_rule = line.find('|') != line.npos && line.find("---") != line.npos;
  return !is_table_rule && line.find_first_not_of("-| \t") == line.npos;
}

Fault misfit(const std::string& cause, Shape shape) {
  return {Fault::Kind::kBoard, cause + ", but the letters are " + std::to_string(shape.rows) + "x" +
                                   std::to_string(shape.columns) +
                                   "; write - for each tile with no bonus"};
}

}  // namespace

BonusGrid::BonusGrid(Texts lines) {
  FieldRows fields;
  for (const std::string_view line : lines) {
    if (is_row_of_dashes(line) || !is_decoration(line)) fields.add_line(line);
  }
  for (const Texts row : fields.rows()) {
    rows_.emplace_back();
    if (row.size() > 1) {
      for (const std::string_view mark : row) add(mark);
      continue;
    }
    has_only_pairs_ = false;
    for (std::string_view run = row[0]; !run.empty();) {
      const std::string_view mark = run.substr(0, Bonus::read(run.substr(0, 2)) ? 2 : 1);
      add(mark);
      run.remove_prefix(mark.size());
    }
  }
}

void BonusGrid::add(std::string_view mark) {
  if (is_long_dash(mark)) mark = "-";
  ++marks_;
  has_dash_ |= mark.starts_with('-') && is_no_bonus(mark);
  if (is_no_bonus(mark)) return rows_.back().push_back({});
  rows_.back().push_back(mark);
  const bool is_numbered = mark.size() <= 2 && mark[0] >= '0' && mark[0] <= '9';
  ++(is_numbered || Bonus::read(mark) ? bonuses_ : other_marks_);
  has_digit_ |= is_numbered;
  has_only_pairs_ &= mark.size() == 2;
}

MaybeFault BonusGrid::apply(Board& board) const {
  const Shape shape = board.shape;
  if (rows_.size() != 1 || marks_ != shape.area()) {
    if (rows_.size() != shape.rows) {
      return misfit("the bonuses have " + std::to_string(rows_.size()) + " rows", shape);
    }
    for (size_t row = 0; row < rows_.size(); ++row) {
      if (rows_[row].size() == shape.columns) continue;
      return misfit("row " + std::to_string(row + 1) + " of the bonuses has " +
                        std::to_string(rows_[row].size()) + " tiles",
                    shape);
    }
  }
  Cell cell = 0;
  for (const auto& row : rows_) {
    for (const std::string_view mark : row) {
      if (MaybeFault fault = mark.empty() ? MaybeFault{} : add_bonus(board, cell, mark)) {
        return fault;
      }
      ++cell;
    }
  }
  return {};
}

}  // namespace boggle

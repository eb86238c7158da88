#include "board/fields.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "board/tile_reader.hpp"

namespace boggle {
namespace {

// No board fills more, even with an empty field beside each tile.
constexpr size_t kMostFields = 2 * kMaxTiles + 2;

constexpr bool is_separator(char c) { return c == ',' || c == ';' || c == '|'; }

constexpr char32_t ascii_like(char32_t point) {
  if (point == U'(' || point == U')') return point == U'(' ? U'[' : U']';
  if (point == 0x85 || point == 0x2028 || point == 0x2029) return U'\n';
  if (point == 0xA0 || point == 0x1680 || (point >= 0x2000 && point <= 0x200A) || point == 0x202F ||
      point == 0x205F || point == 0x3000 || point == 0xFEFF) {
    return U' ';
  }
  if (point == 0x2502 || point == 0x2503 || point == 0x2551) return U'|';
  return point >= 0x2500 && point <= 0x257F ? U'=' : point;
}

std::string_view unquoted(std::string_view field) {
  while (field.starts_with('"')) field.remove_prefix(1);
  while (field.ends_with('"')) field.remove_suffix(1);
  return field;
}

}  // namespace

std::string with_ascii_layout(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    append_code_point(plain, ascii_like(next_code_point(text, at)));
  }
  return plain;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !is_line_end(text[at])) continue;
    const std::string_view line = trimmed(text.substr(start, at - start));
    if (!line.empty() || (!lines.empty() && !lines.back().empty())) lines.push_back(line);
    at += text.substr(at).starts_with("\r\n");
    start = at + 1;
  }
  return lines;
}

bool is_blank(std::string_view line) { return line.find_first_not_of(",;\" \t") == line.npos; }

bool is_decoration(std::string_view line) {
  if (line.starts_with("```")) return line.find_first_of(" \t`/", 3) == line.npos;
  if (line.starts_with("sep=")) return line.size() <= 5;
  return line.find_first_not_of("-=+|: \t") == line.npos && line.find_first_of("-=") != line.npos;
}

void FieldRows::add_row(std::string_view text) {
  text = trimmed(text);
  if (fields_.empty()) fields_.reserve(std::min<size_t>(text.size(), 64));
  for (size_t at = 0; fields_.size() < kMostFields;) {
    const size_t start = at;
    for (bool is_in_brackets = false; at < text.size() && !is_space(text[at]); ++at) {
      if (is_separator(text[at]) && !(is_in_brackets && text[at] == '|')) break;
      is_in_brackets = text[at] == '[' || (is_in_brackets && text[at] != ']');
    }
    fields_.push_back(unquoted(text.substr(start, at - start)));
    if (at == text.size()) break;

    size_t tabs = 0;
    for (; is_space(text[at]); ++at) tabs += text[at] == '\t';
    if (is_separator(text[at])) {
      for (++at; at < text.size() && is_space(text[at]);) ++at;
    } else if (tabs > 1) {
      fields_.resize(std::min(fields_.size() + tabs - 1, kMostFields));
    }
  }
  row_ends_.push_back(fields_.size());
}

void FieldRows::add_line(std::string_view line) {
  for (size_t start = 0, end = 0; end != line.npos; start = end + 1) {
    end = line.find('/', start);
    if (const auto row = trimmed(line.substr(start, end - start)); !row.empty()) add_row(row);
  }
}

void FieldRows::add_row(Texts fields) {
  fields_.insert(fields_.end(), fields.begin(), fields.end());
  row_ends_.push_back(fields_.size());
}

std::vector<Texts> FieldRows::rows() const {
  std::vector<Texts> filled;
  size_t margin = fields_.size(), start = 0;
  for (const size_t end : row_ends_) {
    Texts row = Texts(fields_).subspan(start, end - start);
    start = end;
    while (!row.empty() && row.back().empty()) row = row.first(row.size() - 1);
    if (row.empty()) continue;
    const auto first = std::ranges::find_if(row, [](auto field) { return !field.empty(); });
    margin = std::min(margin, static_cast<size_t>(first - row.begin()));
    filled.push_back(row);
  }
  for (Texts& row : filled) row = row.subspan(margin);
  return filled;
}

}  // namespace boggle

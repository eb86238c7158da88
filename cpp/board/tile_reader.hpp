#pragma once

// The grammar of tiles:
//
//   run       = { ( character | "[" tile "]" ) [ bonus ] }
//   field     = ( tile | "[" tile "]" ) [ bonus ]
//   tile      = "." | "#" | "_" | "?" | spelling { ( "|" | "/" ) spelling }
//   spelling  = letters | letters "-" | "-" letters
//   bonus     = "{" 2 to 9 ( "l" | "w" ) "}"
//
// A `q` that is a whole tile, outside brackets, is Qu unless the notation has a bare Q. In a
// layout, a tile may also be "*".

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "boggle/board.hpp"

namespace boggle {

constexpr char ascii_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}
constexpr bool is_line_end(char c) {
  return (c >= '\n' && c <= '\r') || (c >= '\x1C' && c <= '\x1E');
}
constexpr bool is_space(char c) { return (c >= '\t' && c <= '\r') || (c >= '\x1C' && c <= ' '); }

constexpr bool is_tile_letter(char32_t point, std::u32string_view non_letters = {}) {
  return point < 0x80 ? (point | 0x20) - U'a' < 26 : non_letters.find(point) == non_letters.npos;
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// `row` is zero where the tiles are not in rows.
Fault tile_fault(const std::string& cause, uint32_t row, uint32_t tile);
std::string not_a_bonus(std::string_view text);
// Gives the cause if it cannot.
std::optional<std::string> set_bonus(Board& board, Cell cell, std::string_view bonus);

// Whether a field is more likely one tile than a row of them.
bool looks_like_a_tile(std::string_view field);
// Whether it is a row even among several on its line: it is too long for any real die.
bool looks_like_a_row(std::string_view field);

// Which pairs of letters in a run are the one tile Qu.
enum class QuPairs { kNone, kCapitalized, kAll };

// The readings of some runs' `qu`s to try, in order.
std::span<const QuPairs> readings_of_qu(std::span<const std::string_view> runs);

// Other programs mark a bonus or a long tile by a small letter among capitals, so that is refused.
MaybeFault check_case(std::span<const std::string_view> runs);

// Adds rows of tiles to the end of a board. `row` is for messages.
class TileReader {
 public:
  TileReader(const Notation& notation, Board& board) : notation_(notation), board_(board) {}

  MaybeFault add_fields(std::span<const std::string_view> fields, uint32_t row);
  MaybeFault add_run(std::string_view run, QuPairs pairs, uint32_t row);

 private:
  using Cause = std::optional<std::string>;

  Cause add_field(std::string_view field);
  Cause add_tile(std::string_view tile);
  Cause read_spelling(std::string_view spelling, std::u32string& text) const;

  const Notation& notation_;
  Board& board_;
};

}  // namespace boggle

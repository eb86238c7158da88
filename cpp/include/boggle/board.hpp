#pragma once

// Boards as they are written. Nothing here needs a dictionary.

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/fault.hpp"
#include "boggle/spelling.hpp"

namespace boggle {

// A place on a board: row * columns + column.
using Cell = uint32_t;

inline constexpr size_t kMaxTiles = 4'000'000;
inline constexpr size_t kMaxTileLength = 8;
inline constexpr size_t kMaxTileSpellings = 32;

struct Shape {
  uint32_t rows = 0;
  uint32_t columns = 0;

  static Shape largest_square(size_t tiles) {
    const auto side = static_cast<uint32_t>(std::sqrt(static_cast<double>(tiles)));
    return {side, side};
  }

  size_t area() const { return size_t{rows} * columns; }
  bool operator==(const Shape&) const = default;
};

// Which cells touch. A cell never touches itself, and touches another once.
struct Adjacency {
  bool diagonals = true;
  bool wrap = false;  // opposite edges touch

  bool operator==(const Adjacency&) const = default;
};

// What a tile multiplies, in a byte: the factor, plus 16 if it is the word's. Zero is no bonus.
struct Bonus {
  uint8_t bits = 0;

  // Takes `2l` to `9w`, or `dl`, `tl`, `dw` or `tw`, in either case.
  static std::optional<Bonus> read(std::string_view text);

  explicit operator bool() const { return bits != 0; }
  uint32_t letter_factor() const { return bits > 0 && bits < 16 ? bits : 1; }
  uint32_t word_factor() const { return bits > 16 ? bits - 16 : 1; }
  std::string text() const { return {static_cast<char>('0' + bits % 16), bits > 16 ? 'w' : 'l'}; }
};

struct Board {
  // A tile is the code point of its one letter, or one of these.
  static constexpr char32_t kHole = U'.';
  static constexpr char32_t kOpen = U'*';  // only in a layout
  static constexpr char32_t kWild = 0x110000;
  static constexpr char32_t kQu = 0x110001;
  static constexpr char32_t kFirstLong = 0x110002;  // plus where its text starts in `long_tiles`

  Shape shape;
  std::vector<char32_t> tiles;
  std::u32string long_tiles;   // each followed by a zero
  std::vector<Bonus> bonuses;  // one for each tile, or none at all

  // Such as "e", "qu", ".", "?", "a|b" or "re-".
  std::u32string_view text(Cell cell) const;
  // The tile for such a text.
  char32_t tile_of(std::u32string_view text);
  // The board on one line, in UTF-8, which `read_board` reads as the same board. A host asks for
  // brackets round each tile beyond ASCII where NFC would otherwise merge two tiles.
  std::string code(bool brackets_beyond_ascii = false) const;
};

// How to take a text. The core knows no Unicode, so a host first puts all that is not ASCII into
// NFC and lower case, and lists those of its characters that are not letters.
struct Notation {
  Shape shape = {};     // zeros when none is asked for
  bool bare_q = false;  // `q` is Q, not Qu
  std::u32string non_letters = {};
  bool is_layout = false;  // a tile may be `*`, for a cell that is yet to be filled
};

// These read UTF-8 into `board`, whose memory they reuse. docs/boards.md has the notations.
MaybeFault read_board(std::string_view text, const Notation& notation, Board& board);
// A list whose items are either the tiles or the rows.
MaybeFault read_items(std::span<const std::string_view> items, const Notation& notation,
                      Board& board);
// A list of rows, each a list of tiles.
MaybeFault read_rows(std::span<const std::vector<std::string_view>> rows, const Notation& notation,
                     Board& board);

// The rows of a text that may be no board yet, with a space between any tiles that were apart.
std::vector<std::string> split_rows(std::string_view text);
// Whether some lines are meant as the bonuses of the board above them.
bool is_bonus_grid(std::string_view text);
// `bonus` is as `Bonus::read` takes it.
MaybeFault add_bonus(Board& board, Cell cell, std::string_view bonus);

// Spells the tiles as a dictionary spells its words. A tile stays one tile.
void fold_tiles(Board& board, const Spelling& spelling);

// Whether a tile, as `Board::text` gives it, can be these letters at that place in a word.
bool tile_spells(std::u32string_view tile, std::string_view letters, bool is_first, bool is_last);

// The cells that touch one, in order.
std::vector<Cell> neighbours(Shape shape, Cell cell, Adjacency adjacency = {});

}  // namespace boggle

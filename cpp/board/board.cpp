#include "boggle/board.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "board/grid.hpp"
#include "board/tile_reader.hpp"

namespace boggle {

std::optional<Bonus> Bonus::read(std::string_view text) {
  if (text.size() != 2) return {};
  const char first = ascii_lower(text[0]), kind = ascii_lower(text[1]);
  const int factor = first == 'd' ? 2 : first == 't' ? 3 : first - '0';
  if (factor < 2 || factor > 9 || (kind != 'l' && kind != 'w')) return {};
  return Bonus{static_cast<uint8_t>(factor + (kind == 'w' ? 16 : 0))};
}

std::u32string_view Board::text(Cell cell) const {
  const char32_t& tile = tiles[cell];
  if (tile < kWild) return {&tile, 1};
  return tile == kWild ? U"?" : tile == kQu ? U"qu" : long_tiles.data() + (tile - kFirstLong);
}

char32_t Board::tile_of(std::u32string_view written) {
  if (written.size() <= 1) return written.empty() ? kHole : written == U"?" ? kWild : written[0];
  if (written == U"qu") return kQu;
  const auto tile = static_cast<char32_t>(kFirstLong + long_tiles.size());
  long_tiles.append(written).push_back(0);
  return tile;
}

std::string Board::code(bool brackets_beyond_ascii) const {
  std::string written;
  written.reserve(tiles.size() + shape.rows);
  for (Cell cell = 0, column = 0; cell < tiles.size(); ++cell) {
    const char32_t tile = tiles[cell];
    const bool is_beyond_ascii = tile >= 0x80 && tile < kWild;
    if (tile == U'q' || tile >= kFirstLong || (is_beyond_ascii && brackets_beyond_ascii)) {
      written += '[';
      for (const char32_t point : text(cell)) append_code_point(written, point);
      written += ']';
    } else {
      append_code_point(written, tile == kQu ? U'q' : tile == kWild ? U'?' : tile);
    }
    if (!bonuses.empty() && bonuses[cell]) written += '{' + bonuses[cell].text() + '}';
    if (++column < shape.columns) continue;
    column = 0;
    // A lone row ends with a slash, or it would be read as a square.
    if (cell + 1 < tiles.size() || shape.rows == 1) written += '/';
  }
  return written;
}

MaybeFault add_bonus(Board& board, Cell cell, std::string_view bonus) {
  const std::optional<std::string> cause = set_bonus(board, cell, bonus);
  if (!cause) return {};
  return tile_fault(*cause, cell / board.shape.columns + 1, cell % board.shape.columns + 1);
}

void fold_tiles(Board& board, const Spelling& spelling) {
  if (!spelling.folds) return;
  for (Cell cell = 0; cell < board.tiles.size(); ++cell) {
    if (board.tiles[cell] < 0x80) continue;
    const std::u32string folded = spelling.fold(board.text(cell));
    if (folded != board.text(cell)) board.tiles[cell] = board.tile_of(folded);
  }
}

bool tile_spells(std::u32string_view tile, std::string_view letters, bool is_first, bool is_last) {
  const std::optional<Alphabet> alphabet = Alphabet::of(letters);
  if (!alphabet) return false;
  Board board{{1, 1}, {}, {}, {}};
  board.tiles.push_back(board.tile_of(tile));
  Grid grid;
  grid.assign(board, *alphabet, {});
  bool spells = false;
  grid.for_each_reading(0, [&](std::span<const Letter> reading, bool only_starts, bool only_ends) {
    spells |= (is_first || !only_starts) && (is_last || !only_ends) &&
              std::ranges::equal(reading, alphabet->letters(letters));
  });
  return spells;
}

}  // namespace boggle

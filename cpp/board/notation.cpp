// The one reader of boards: it finds the rows of a text, and fits them to a shape.

#include <algorithm>
#include <array>
#include <deque>
#include <map>

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "board/bonus_grid.hpp"
#include "board/fields.hpp"
#include "board/tile_reader.hpp"
#include "boggle/board.hpp"

namespace boggle {
namespace {

// Room for the longest tile in any script, with its brackets and a separator, on every cell.
constexpr size_t kLongestText = kMaxTiles * (kMaxTileLength * 4 + 4);

Fault board_fault(std::string message, uint32_t row = 0) {
  return {Fault::Kind::kBoard, std::move(message), row};
}

std::string text_of(Shape shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.columns);
}

MaybeFault check_size(size_t tiles) {
  if (tiles <= kMaxTiles) return {};
  return board_fault("the board has " + with_commas(tiles) + " tiles, past the limit of " +
                     with_commas(kMaxTiles));
}

MaybeFault check_rectangle(std::span<const size_t> widths) {
  if (std::ranges::count(widths, widths[0]) == std::ssize(widths)) return {};
  std::map<size_t, size_t> uses;
  for (const size_t width : widths) ++uses[width];
  const auto usual =
      std::ranges::max_element(widths, {}, [&](size_t width) { return uses[width]; });
  const auto odd = std::ranges::find_if(widths, [&](size_t width) { return width != *usual; });
  const auto row = static_cast<uint32_t>(odd - widths.begin() + 1);
  return board_fault("row " + std::to_string(row) + " has " + std::to_string(*odd) +
                         " tiles but row " + std::to_string(usual - widths.begin() + 1) + " has " +
                         std::to_string(*usual) +
                         "; every row needs the same number (write . for a hole, and a long tile"
                         " as [th])",
                     row);
}

// A first line that gives the rows and columns, or the side of a square.
std::optional<Shape> read_header(std::string_view line) {
  if (line.find_first_not_of("0123456789xX\",; \t") != line.npos) return {};
  std::vector<uint32_t> numbers;
  for (size_t start = 0; (start = line.find_first_of("0123456789", start)) != line.npos;) {
    const size_t end = std::min(line.find_first_not_of("0123456789", start), line.size());
    const std::optional<uint32_t> number = whole_number(line.substr(start, end - start));
    if (!number || numbers.size() == 2) return {};
    numbers.push_back(*number);
    start = end;
  }
  if (numbers.empty() || (numbers.size() == 1 && line.find_first_of("xX") != line.npos)) return {};
  return Shape{numbers.front(), numbers.back()};
}

bool are_tiles(Texts fields) {
  return 2 * std::ranges::count_if(fields, looks_like_a_tile) > std::ssize(fields);
}

// Whether the fields of some lines are themselves rows, as in `pers latg`.
bool are_rows(const FieldRows& lines) {
  const Texts fields = lines.fields();
  if (lines.rows().size() > 1)
    return 2 * std::ranges::count_if(fields, looks_like_a_row) > std::ssize(fields);
  return !are_tiles(fields);
}

// Each method takes one form of board.
class Reader {
 public:
  Reader(const Notation& notation, Board& board)
      : shape_(notation.shape), board_(board), tiles_(notation, board) {}

  MaybeFault lines(Texts all_lines) {
    std::vector<std::string_view> kept;
    for (const std::string_view line : all_lines) {
      if (!line.empty() && !is_decoration(line)) kept.push_back(line);
    }
    Texts rest = kept;
    bool is_in_rows = false;
    if (const auto header = rest.size() > 1 ? read_header(rest[0]) : std::nullopt) {
      if (MaybeFault fault = take_header(*header)) return fault;
      rest = rest.subspan(1);
      is_in_rows = header->rows == 1;
    }
    FieldRows fields;
    for (const std::string_view line : rest) {
      is_in_rows |= line.find('/') != line.npos;
      fields.add_line(line);
    }
    const std::vector<Texts> rows = fields.rows();
    if (rows.size() == 1 && !is_in_rows) return items(rows[0]);
    if (rows.size() > 1 && fields.count() > rows.size() && are_rows(fields))
      return items(fields.fields());
    const MaybeFault fault = tiles_or_runs(rows);
    if (!fault || !is_in_rows || rest.size() < 2) return fault;
    // Slashes that cannot end rows are those of choices, as in `A/O`.
    FieldRows whole_lines;
    for (const std::string_view line : rest) whole_lines.add_row(line);
    const std::vector<Texts> spaced = whole_lines.rows();
    return spaced.empty() || spaced[0].size() < 2 || tiles(spaced, false) ? fault : MaybeFault{};
  }

  // Tiles, rows, or one run.
  MaybeFault items(Texts texts) {
    if (are_tiles(texts)) return tiles(std::array{texts}, true);
    FieldRows fields;
    for (const std::string_view text : texts) fields.add_row(text);
    const std::vector<Texts> rows = fields.rows();
    const bool is_one_run = texts.size() == 1 && fields.count() == 1 && rows.size() == 1;
    return is_one_run ? runs(rows[0], true) : tiles_or_runs(rows);
  }

  // A loose row has no shape of its own, and is a square unless one is asked for.
  MaybeFault tiles(std::span<const Texts> rows, bool is_loose) {
    const MaybeFault fault = fill(rows.size(), [&](size_t row, uint32_t number) {
      return tiles_.add_fields(rows[row], number);
    });
    return fault ? fault : fit(is_loose);
  }

 private:
  MaybeFault take_header(Shape header) {
    const std::string said = "the first line says " + text_of(header);
    if (header.area() == 0) return board_fault(said + ", but a board needs at least one row");
    if (shape_.rows > 0 && shape_ != header) {
      return board_fault(said + ", which is not the shape given");
    }
    shape_ = header;
    return check_size(header.area());
  }

  MaybeFault tiles_or_runs(std::span<const Texts> rows) {
    std::vector<std::string_view> lone_fields;
    for (const Texts row : rows) {
      if (row.size() > 1) return tiles(rows, false);
      lone_fields.push_back(row[0]);
    }
    return runs(lone_fields, false);
  }

  MaybeFault runs(Texts rows, bool is_loose) {
    if (MaybeFault fault = check_case(rows)) return fault;
    MaybeFault first_misfit;
    for (const QuPairs pairs : readings_of_qu(rows)) {
      const MaybeFault fault = fill(rows.size(), [&](size_t row, uint32_t number) {
        return tiles_.add_run(rows[row], pairs, number);
      });
      if (fault) return fault;
      const MaybeFault misfit = fit(is_loose);
      if (!misfit) return {};
      if (!first_misfit) first_misfit = misfit;
    }
    return first_misfit;
  }

  MaybeFault fill(size_t row_count, const auto& add_row) {
    board_.tiles.clear();
    board_.long_tiles.clear();
    board_.bonuses.clear();
    widths_.clear();
    for (size_t row = 0; row < row_count; ++row) {
      const size_t before = board_.tiles.size();
      const auto number = static_cast<uint32_t>(row_count > 1 ? row + 1 : 0);
      if (MaybeFault fault = add_row(row, number)) return fault;
      widths_.push_back(board_.tiles.size() - before);
    }
    if (!board_.bonuses.empty()) board_.bonuses.resize(board_.tiles.size());
    return {};
  }

  MaybeFault fit(bool is_loose) {
    const size_t count = board_.tiles.size();
    if (count == 0) {
      return board_fault("the board has no tiles; write one such as pers/latg/sine/ters");
    }
    if (MaybeFault fault = check_size(count)) return fault;
    if (MaybeFault fault = check_rectangle(widths_)) return fault;
    const Shape found{static_cast<uint32_t>(widths_.size()), static_cast<uint32_t>(widths_[0])};
    board_.shape = shape_.rows > 0 ? shape_ : is_loose ? Shape::largest_square(count) : found;
    const bool is_a_line = found.rows == 1 || found.columns == 1;
    if (board_.shape == found || (is_a_line && board_.shape.area() == count)) return {};
    const std::string tiles = std::to_string(count) + " tiles";
    if (shape_.rows == 0) {
      return board_fault(tiles + " do not make a square; put / between the rows, or give a shape");
    }
    return board_fault("the board " + (is_loose ? "has " + tiles : "is " + text_of(found)) +
                       ", which does not fit " + text_of(shape_));
  }

  Shape shape_;
  Board& board_;
  TileReader tiles_;
  std::vector<size_t> widths_;
};

// By byte: its tile in a run, or zero if it takes more thought.
constexpr auto kPlainTiles = [] {
  std::array<char32_t, 256> tiles{};
  for (char32_t letter = U'a'; letter <= U'z'; ++letter)
    tiles[letter] = tiles[letter ^ 0x20] = letter;
  tiles['q'] = tiles['Q'] = 0;
  tiles['.'] = Board::kHole;
  tiles['?'] = Board::kWild;
  return tiles;
}();

// A short cut for most of the boards of a batch: a character a tile, with any slashes and bonuses.
// It gives false for all else, and for whatever is wrong.
bool read_plain_run(std::string_view text, const Notation& notation, Board& board) {
  if (text.size() > 2 * kMaxTiles) return false;
  board.tiles.resize(text.size());
  char32_t* const tiles = board.tiles.data();
  board.bonuses.clear();
  size_t count = 0, rows = 0, columns = 0;
  unsigned any_bits = 0, all_bits = 0xFF;  // of the letters, to tell whether they are in one case
  const auto end_row = [&] {
    if (rows++ == 0) columns = count;
    return columns > 0 && count == rows * columns;
  };
  for (size_t at = 0; at < text.size();) {
    const auto byte = static_cast<unsigned char>(text[at++]);
    if (const char32_t tile = kPlainTiles[byte]) {
      tiles[count++] = tile;
      any_bits |= byte, all_bits &= byte;
    } else if (byte >= 0x80 && notation.non_letters.empty()) {
      tiles[count++] = next_code_point(text, --at);
    } else if (byte == 'q' || (byte == 'Q' && !text.substr(at).starts_with('u'))) {
      tiles[count++] = notation.bare_q ? U'q' : Board::kQu;
      any_bits |= byte, all_bits &= byte;
    } else if (byte == '{') {
      const std::optional<Bonus> bonus = Bonus::read(text.substr(at, 2));
      const bool follows_a_tile = at > 1 && std::string_view("./}").find(text[at - 2]) == text.npos;
      if (!bonus || !follows_a_tile || !text.substr(at + 2).starts_with('}')) return false;
      board.bonuses.resize(text.size());
      board.bonuses[count - 1] = *bonus;
      at += 3;
    } else if (byte != '/' || !end_row()) {
      return false;
    }
  }
  if (any_bits & ~all_bits & 0x20) return false;
  if (rows > 0 && !text.ends_with('/') && !end_row()) return false;
  const bool has_shape = notation.shape.rows > 0;
  board.shape = rows > 0    ? Shape{static_cast<uint32_t>(rows), static_cast<uint32_t>(columns)}
                : has_shape ? notation.shape
                            : Shape::largest_square(count);
  board.tiles.resize(count);
  board.long_tiles.clear();
  if (!board.bonuses.empty()) board.bonuses.resize(count);
  // A lone `qu` is one tile whatever the shape, so a run of two takes the long way.
  return board.shape.area() == count && count > 2 && count <= kMaxTiles &&
         (!has_shape || board.shape == notation.shape);
}

MaybeFault read_lines(Texts lines, const Notation& notation, Board& board) {
  const auto read_letters = [&](Texts some) { return Reader(notation, board).lines(some); };
  size_t gap = lines.size();
  while (gap > 0 && is_blank(lines[gap - 1])) --gap;
  while (gap > 0 && !is_blank(lines[gap - 1])) --gap;
  if (gap == 0) return read_letters(lines);

  const BonusGrid bonuses(lines.subspan(gap));
  if (bonuses.is_likely()) {
    MaybeFault fault = read_letters(lines.first(gap));
    if (!fault) fault = bonuses.apply(board);
    if (!fault || bonuses.is_certain()) return fault;
  }
  // Lines that are no rows of letters either are best explained as bonuses.
  const MaybeFault fault = read_letters(lines);
  if (!fault || !bonuses.is_possible() || read_letters(lines.first(gap))) return fault;
  return bonuses.apply(board);
}

// The rows of a board that comes as lists, with no space round any item.
class ListedRows {
 public:
  explicit ListedRows(const Notation& notation) : is_plain_(notation.non_letters.empty()) {}

  void add(Texts items) {
    std::vector<std::string_view> row;
    for (const std::string_view item : items) {
      row.push_back(trimmed(is_plain_ ? item : copies_.emplace_back(with_ascii_layout(item))));
    }
    fields_.add_row(row);
  }
  std::vector<Texts> rows() const { return fields_.rows(); }

 private:
  const bool is_plain_;
  std::deque<std::string> copies_;
  FieldRows fields_;
};

}  // namespace

MaybeFault read_board(std::string_view text, const Notation& notation, Board& board) {
  if (read_plain_run(text, notation, board)) return {};
  if (text.size() > kLongestText) {
    return board_fault("the text is too long for the limit of " + with_commas(kMaxTiles) +
                       " tiles");
  }
  if (notation.non_letters.empty() && text.find('(') == text.npos) {
    return read_lines(split_lines(trimmed(text)), notation, board);
  }
  const std::string plain = with_ascii_layout(text);
  return read_lines(split_lines(trimmed(plain)), notation, board);
}

std::vector<std::string> split_rows(std::string_view text) {
  const std::string plain = with_ascii_layout(text);
  FieldRows fields;
  for (const std::string_view line : split_lines(plain)) {
    if (!is_decoration(line)) fields.add_line(line);
  }
  const bool is_a_row_each =
      (fields.rows().size() > 1 || plain.find('/') == plain.npos) && are_rows(fields);
  std::vector<std::string> rows;
  for (const Texts row : fields.rows()) {
    for (const std::string_view& field : row) {
      (is_a_row_each || &field == row.data() ? rows.emplace_back() : rows.back() += ' ') += field;
    }
  }
  return rows;
}

bool is_bonus_grid(std::string_view text) {
  return BonusGrid(split_lines(trimmed(text))).is_certain();
}

MaybeFault read_items(Texts items, const Notation& notation, Board& board) {
  ListedRows listed(notation);
  listed.add(items);
  const std::vector<Texts> rows = listed.rows();
  return Reader(notation, board).items(rows.empty() ? Texts{} : rows[0]);
}

MaybeFault read_rows(std::span<const std::vector<std::string_view>> rows, const Notation& notation,
                     Board& board) {
  ListedRows listed(notation);
  for (const auto& row : rows) listed.add(row);
  return Reader(notation, board).tiles(listed.rows(), false);
}

}  // namespace boggle

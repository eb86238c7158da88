// Reading and rolling boards.

#include "boards.hpp"

#include "base/utf8.hpp"
#include "boggle/dice.hpp"
#include "exchange.hpp"

namespace boggle::wasm {
namespace {

Board board;
DiceSet dice_set;

Shape read_shape(Arguments& arguments) { return {arguments.number(), arguments.number()}; }

Notation read_notation(Arguments& arguments) {
  return {read_shape(arguments), arguments.number() != 0, arguments.code_points()};
}

bool succeeded(const MaybeFault& fault) { return !fault || refuse(*fault); }

}  // namespace

Board& current_board() { return board; }

BOGGLE_EXPORT(read_text)()->bool {
  Arguments arguments;
  const Notation notation = read_notation(arguments);
  return succeeded(read_board(arguments.text(), notation, board));
}

BOGGLE_EXPORT(read_items)()->bool {
  Arguments arguments;
  const Notation notation = read_notation(arguments);
  return succeeded(read_items(arguments.texts(), notation, board));
}

BOGGLE_EXPORT(read_rows)()->bool {
  Arguments arguments;
  const Notation notation = read_notation(arguments);
  const auto rows =
      arguments.list<std::vector<std::string_view>>([&] { return arguments.texts(); });
  return succeeded(read_rows(rows, notation, board));
}

BOGGLE_EXPORT(add_bonus)(Cell cell)->bool {
  return succeeded(add_bonus(board, cell, Arguments().text()));
}

BOGGLE_EXPORT(fold_tiles)()->void { fold_tiles(board, Arguments().spelling()); }

// Not JSON.
BOGGLE_EXPORT(fold)()->void {
  Arguments arguments;
  const Spelling spelling = arguments.spelling();
  new_answer() = spelling.fold(arguments.text());
}

// Not JSON: each row, and a line feed.
BOGGLE_EXPORT(split_rows)()->void {
  std::string& lines = new_answer();
  for (const std::string& row : split_rows(Arguments().text())) lines += row + '\n';
}

BOGGLE_EXPORT(row_count)()->uint32_t { return board.shape.rows; }

BOGGLE_EXPORT(column_count)()->uint32_t { return board.shape.columns; }

// Not JSON.
BOGGLE_EXPORT(code)(bool brackets_beyond_ascii)->void {
  new_answer() = board.code(brackets_beyond_ascii);
}

// Not JSON: for each cell, its tile, a space, any bonus, and a line feed.
BOGGLE_EXPORT(tiles)()->void {
  std::string& lines = new_answer();
  for (Cell cell = 0; cell < board.tiles.size(); ++cell) {
    for (const char32_t point : board.text(cell)) append_code_point(lines, point);
    lines += ' ';
    if (!board.bonuses.empty() && board.bonuses[cell]) lines += board.bonuses[cell].text();
    lines += '\n';
  }
}

// Makes the dice's distinct faces the current board. Gives each die's numbers of other faces and of
// vowels.
BOGGLE_EXPORT(read_dice)()->bool {
  Arguments arguments;
  const auto pair = [&] {
    return arguments.number() ? std::optional(arguments.pair()) : std::nullopt;
  };
  const auto set = DiceSet::read(
      {arguments.list<std::vector<std::string_view>>([&] { return arguments.texts(); }), pair(),
       arguments.code_points(), arguments.code_points(), arguments.number() != 0});
  if (!set) return refuse(set.fault());
  if (const auto bounds = pair(); bounds && !succeeded(set->check_vowels(*bounds))) return false;
  dice_set = *set;
  board = set->faces;
  std::string& json = new_answer();
  append_list(json, set->by_kind(), [&](const Die& die) {
    append_list(json, die.faces, [&](const auto& faces) { json += std::to_string(faces.size()); });
  });
  return true;
}

// Rolls the dice that were read last.
BOGGLE_EXPORT(roll)()->bool {
  Arguments arguments;
  const SeedKey key{arguments.wide_number(), arguments.wide_number()};
  std::vector<Die> dice = dice_set.by_kind();
  for (Die& die : dice) {
    die.vowel_chance = arguments.list<uint64_t>([&] { return arguments.wide_number(); });
  }
  const auto bonuses = read_bonuses(arguments.texts());
  if (!bonuses) return refuse(bonuses.fault());

  std::vector<Face> shown(dice.size());
  std::vector<Bonus> placed(bonuses->empty() ? 0 : dice.size());
  roll(dice, key, 0, shown.data());
  if (!placed.empty() &&
      !succeeded(place_bonuses(*bonuses, dice_set.faces, shown, key, 0, placed.data()))) {
    return false;
  }
  lay_faces(dice_set.faces, dice_set.shape, shown, placed, board);
  return true;
}

}  // namespace boggle::wasm

#include <map>
#include <memory>
#include <utility>

#include "bindings.hpp"
#include "boggle/solver.hpp"
#include "faults.hpp"
#include "without_gil.hpp"
#include "words.hpp"

namespace boggle::python {
namespace {

// Makes a function of `read_board`'s kind give the shape and the code.
template <class Source>
auto shape_and_code(auto read) {
  return [read](const Source& source, const NotationFields& notation) {
    Board board;
    raise_if(read(source, notation_of(notation), board));
    return std::pair(std::pair(board.shape.rows, board.shape.columns), board.code());
  };
}

py::tuple rows_of(std::string_view code) {
  const Board board = board_of_code(code);
  std::map<std::u32string_view, py::object> texts;
  py::tuple rows(board.shape.rows);
  for (Cell row = 0, cell = 0; row < board.shape.rows; ++row) {
    py::tuple tiles(board.shape.columns);
    for (Cell column = 0; column < board.shape.columns; ++column) {
      const std::u32string_view text = board.text(cell++);
      py::object& made = texts[text];
      tiles[column] = made ? made : made = py::cast(text);
    }
    rows[row] = tiles;
  }
  return rows;
}

py::dict bonuses_of(std::string_view code) {
  const Board board = board_of_code(code);
  py::dict bonuses;
  for (Cell cell = 0; cell < board.bonuses.size(); ++cell) {
    if (!board.bonuses[cell]) continue;
    bonuses[py::make_tuple(cell / board.shape.columns, cell % board.shape.columns)] =
        board.bonuses[cell].text();
  }
  return bonuses;
}

std::string with_bonuses(std::string_view code, const std::map<Cell, std::string>& bonuses) {
  Board board = board_of_code(code);
  for (const auto& [cell, bonus] : bonuses) {
    if (cell >= board.tiles.size()) throw py::index_error("no such cell");
    raise_if(add_bonus(board, cell, bonus));
  }
  return board.code();
}

}  // namespace

Board board_of_code(std::string_view code, const Spelling& spelling) {
  Board board;
  raise_if(read_board(code, {.is_layout = true}, board));
  fold_tiles(board, spelling);
  return board;
}

void bind_boards(py::module_& module) {
  py::class_<Spelling>(module, "Spelling")
      .def(py::init<bool, std::u32string, std::u32string, decltype(Spelling::replaces)>())
      .def("fold",
           [](const Spelling& self, std::string_view text) { return py::bytes(self.fold(text)); });

  using Items = std::vector<std::string_view>;
  module.def("read_text", shape_and_code<std::string_view>(read_board));
  module.def("read_items", shape_and_code<Items>(read_items));
  module.def("read_rows", shape_and_code<std::vector<Items>>(read_rows));
  module.def("is_bonus_grid", &is_bonus_grid);
  module.def("bracketed", [](std::string_view code) { return board_of_code(code).code(true); });
  module.def("folded", [](std::string_view code, const Spelling& spelling) {
    return board_of_code(code, spelling).code();
  });
  module.def("tile_spells",
             [](const std::u32string& tile, std::string_view letters, bool is_first, bool is_last) {
               return tile_spells(tile, letters, is_first, is_last);
             });
  module.def("rows_of", &rows_of);
  module.def("bonuses_of", &bonuses_of);
  module.def("with_bonuses", &with_bonuses);
  module.def("neighbours", [](uint32_t rows, uint32_t columns, bool diagonals, bool wrap) {
    std::vector<std::vector<Cell>> all;
    const Shape shape{rows, columns};
    for (Cell cell = 0; cell < shape.area(); ++cell)
      all.push_back(neighbours(shape, cell, {diagonals, wrap}));
    return all;
  });

  // One thread at a time may use an instance; the library keeps each inside a generator.
  py::class_<Paths>(module, "Paths")
      .def(py::init([](std::string_view code, const Spelling& spelling, std::string_view word,
                       bool diagonals, bool wrap) {
        return std::make_unique<Paths>(board_of_code(code, spelling), word,
                                       Adjacency{diagonals, wrap});
      }))
      .def("next", [](Paths& self) {
        return make_path(
            value_of(without_gil_if_slow([&](const Poll& poll) { return self.next(poll); })));
      });
}

}  // namespace boggle::python

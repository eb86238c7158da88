#include <algorithm>
#include <memory>
#include <optional>
#include <tuple>

#include "batch.hpp"
#include "depth_first.hpp"
#include "kernels/dispatch.hpp"
#include "python/bindings.hpp"
#include "python/sources.hpp"
#include "python/without_gil.hpp"
#include "python/words.hpp"
#include "word_table.hpp"

namespace boggle::python {
namespace {

using NotationTuple = std::tuple<uint32_t, uint32_t, bool, bool>;
using Output = std::array<py::buffer, 3>;

std::unique_ptr<Solver> make_solver(std::shared_ptr<Lexicon> lexicon, uint32_t min_length,
                                    const PointsTable& points, size_t kernel) {
  return std::make_unique<Solver>(std::move(lexicon), min_length, points,
                                  available_kernels().at(kernel).search);
}

FoundWords find_words(const Solver& solver, const Grid& grid) {
  return without_gil([&](const Poll& poll) { return solver.find_words(grid, poll); });
}

// The kernel is over too soon for releasing the GIL to pay. Leaves `found` empty if it sufficed.
std::optional<Tally> tally_text(const Solver& solver, py::handle text, bool is_code, Grid& grid,
                                std::optional<FoundWords>& found) {
  const auto characters = is_code ? text.cast<std::string_view>() : ascii_text(text.ptr());
  if (!solver.lexicon().reader.read(characters, {.is_code = is_code}, grid)) return {};
  if (Tally tally; solver.tally_with_kernel(grid, tally)) return tally;
  found = find_words(solver, grid);
  return solver.tally(*found);
}

int64_t score(const Solver& solver, py::handle text, bool is_code) {
  Grid grid;
  std::optional<FoundWords> found;
  const auto tally = tally_text(solver, text, is_code, grid, found);
  return tally ? tally->score : TallyColumns::kUnread;
}

py::object solve(const Solver& solver, py::handle text, bool is_code, const py::type& word_type) {
  Grid grid;
  std::optional<FoundWords> found;
  const auto tally = tally_text(solver, text, is_code, grid, found);
  if (!tally) return py::none();
  py::object words = py::none();
  if (found) words = make_words(*found, grid, solver, word_type);
  return py::make_tuple(tally->score, tally->word_count, words);
}

py::tuple words(const Solver& solver, std::string_view code, const py::type& word_type) {
  const Grid grid = read_code(solver.lexicon().reader, code);
  return make_words(find_words(solver, grid), grid, solver, word_type);
}

py::tuple words_at(const Solver& solver, std::string_view code, std::optional<Cell> start,
                   std::optional<Cell> through, const py::type& word_type) {
  const Grid grid = read_code(solver.lexicon().reader, code);
  if (std::max(start, through) >= grid.tiles.size()) throw py::index_error("no such cell");
  const FoundWords found = without_gil([&](const Poll& poll) {
    return search_depth_first(solver.lexicon().dawg, grid, {.start = start, .through = through},
                              poll);
  });
  return make_words(found, grid, solver, word_type);
}

void tally_into(const Output& output, const Solver& solver, const BoardSource& boards,
                size_t workers) {
  const std::array views{output[0].request(true), output[1].request(true), output[2].request(true)};
  const auto column = [&](size_t i) {
    const auto values = elements<int64_t>(views[i]);
    if (values.size() != boards.size) throw py::value_error("the output has the wrong length");
    return values.data();
  };
  const TallyColumns columns{column(0), column(1), column(2)};
  without_gil([&](const Poll& poll) { tally_batch(solver, boards, columns, workers, poll); });
}

Notation notation_of(const NotationTuple& fields) {
  const auto [rows, columns, bare_q, is_code] = fields;
  return {rows, columns, bare_q, is_code};
}

void tally_texts(const Solver& solver, const py::tuple& texts, const NotationTuple& notation,
                 const Output& output, size_t workers) {
  tally_into(output, solver, text_source(solver.lexicon().reader, texts, notation_of(notation)),
             workers);
}

void tally_spans(const Solver& solver, const py::buffer& text, const py::buffer& starts,
                 const py::buffer& ends, const NotationTuple& notation, const Output& output,
                 size_t workers) {
  const std::array views{text.request(), starts.request(), ends.request()};
  tally_into(
      output, solver,
      span_source(solver.lexicon().reader, elements<char>(views[0]), elements<int64_t>(views[1]),
                  elements<int64_t>(views[2]), notation_of(notation)),
      workers);
}

void tally_faces(const Solver& solver, std::string_view faces_code, const py::buffer& tiles,
                 std::pair<uint32_t, uint32_t> shape, const Output& output, size_t workers) {
  const Grid faces = read_code(solver.lexicon().reader, faces_code);
  const py::buffer_info view = tiles.request();
  tally_into(output, solver, face_source(faces, elements<uint8_t>(view), shape.first, shape.second),
             workers);
}

py::tuple word_table(const Solver& solver, const std::vector<std::string>& codes) {
  const BoardSource boards{codes.size(), [&](size_t index, Grid& grid) {
                             return solver.lexicon().reader.read(codes[index], {.is_code = true},
                                                                 grid);
                           }};
  const WordTable table =
      without_gil([&](const Poll& poll) { return tabulate_words(solver, boards, poll); });
  const auto bytes = [](const auto& column) {
    return py::bytes(reinterpret_cast<const char*>(column.data()),
                     column.size() * sizeof column[0]);
  };
  return py::make_tuple(bytes(table.board_index), bytes(table.points), bytes(table.text),
                        bytes(table.text_ends), bytes(table.path), bytes(table.path_ends));
}

}  // namespace

void bind_solver(py::module_& module) {
  module.def("kernels", [] {
    std::vector<std::string_view> names;
    for (const Kernel& kernel : available_kernels()) names.push_back(kernel.name);
    return names;
  });

  py::class_<Solver>(module, "Solver")
      .def(py::init(&make_solver))
      .def("score", &score)
      .def("solve", &solve)
      .def("words", &words)
      .def("words_at", &words_at)
      .def("tally_texts", &tally_texts)
      .def("tally_spans", &tally_spans)
      .def("tally_faces", &tally_faces)
      .def("word_table", &word_table);
}

}  // namespace boggle::python

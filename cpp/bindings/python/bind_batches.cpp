// Boards as Python holds them, read in place, and their words as arrays.

#include <pybind11/numpy.h>

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "bindings.hpp"
#include "boggle/dice.hpp"
#include "boggle/json.hpp"
#include "boggle/solver.hpp"
#include "faults.hpp"
#include "host_solver.hpp"
#include "without_gil.hpp"

namespace boggle::python {
namespace {

struct BoardSource {
  std::vector<py::buffer_info> views;  // of the memory that `read` uses
  size_t size = 0;
  decltype(Batch::read) read;

  template <class T>
  std::span<const T> borrow(const py::buffer& buffer) {
    return elements<const T>(views.emplace_back(buffer.request()));
  }
};

std::unique_ptr<BoardSource> text_source(const py::buffer& text_buffer,
                                         const py::buffer& start_buffer,
                                         const py::buffer& end_buffer, const NotationFields& fields,
                                         const std::map<size_t, std::string>& codes,
                                         const Spelling& spelling) {
  auto source = std::make_unique<BoardSource>();
  const auto text = source->borrow<char>(text_buffer);
  const auto starts = source->borrow<int64_t>(start_buffer);
  const auto ends = source->borrow<int64_t>(end_buffer);
  source->size = std::min(starts.size(), ends.size());
  source->read = [=, notation = notation_of(fields)](size_t index, Board& board) {
    const size_t end = std::min(static_cast<size_t>(ends[index]), text.size());
    const size_t start = std::min(static_cast<size_t>(starts[index]), end);
    const auto code = codes.find(index);
    MaybeFault fault = code == codes.end()
                           ? read_board({text.data() + start, end - start}, notation, board)
                           : read_board(code->second, {}, board);
    if (!fault) fold_tiles(board, spelling);
    return fault;
  };
  return source;
}

std::unique_ptr<BoardSource> face_source(std::string_view faces_code, const Spelling& spelling,
                                         std::pair<uint32_t, uint32_t> sides,
                                         const py::buffer& tile_buffer,
                                         const py::buffer& bonus_buffer) {
  auto source = std::make_unique<BoardSource>();
  const auto tiles = source->borrow<Face>(tile_buffer);
  const auto bonuses = source->borrow<Bonus>(bonus_buffer);
  const Shape shape{sides.first, sides.second};
  const size_t area = shape.area();
  if (area == 0 || area > kMaxTiles || (!bonuses.empty() && bonuses.size() != tiles.size())) {
    throw py::value_error("the tiles do not make boards");
  }
  source->size = tiles.size() / area;
  source->read = [=, faces = board_of_code(faces_code, spelling)](size_t index, Board& board) {
    lay_faces(faces, shape, tiles.subspan(index * area, area),
              bonuses.empty() ? bonuses : bonuses.subspan(index * area, area), board);
    return MaybeFault{};
  };
  return source;
}

// A Python range: its start, its step and its length.
using Indexes = std::tuple<int64_t, int64_t, size_t>;

Batch batch_of(const BoardSource& source, const Indexes& indexes, size_t workers) {
  const auto at = [indexes](size_t index) {
    return static_cast<size_t>(std::get<0>(indexes)) +
           static_cast<size_t>(std::get<1>(indexes)) * index;
  };
  const size_t count = std::get<2>(indexes);
  if (count > 0 && std::max(at(0), at(count - 1)) >= source.size) {
    throw py::index_error("no such board");
  }
  return {count,
          [&source, at](size_t index, Board& board) { return source.read(at(index), board); },
          workers};
}

py::str code_lines(const BoardSource& source, const Indexes& indexes) {
  const Batch batch = batch_of(source, indexes, 1);
  std::string lines;
  Board board;
  for (size_t index = 0; index < batch.size; ++index) {
    raise_if(batch.read(index, board));
    lines.append(board.code()).push_back('\n');
  }
  return lines;
}

py::dict by_index(std::span<const Fault> faults) {
  py::dict errors;
  for (const Fault& fault : faults) errors[py::int_(fault.index)] = exception_of(fault);
  return errors;
}

py::dict summarize_batch(const HostSolver& host, const BoardSource& source,
                         const std::array<py::buffer, 3>& output,
                         const std::optional<py::buffer>& boards_with_word, bool goes_on,
                         size_t workers) {
  std::vector<py::buffer_info> views;
  const auto column = [&](const py::buffer& buffer, size_t size) {
    const auto values = elements<int64_t>(views.emplace_back(buffer.request(true)));
    if (values.size() != size) throw py::value_error("an output has the wrong length");
    return values.data();
  };
  const SummaryColumns columns{
      column(output[0], source.size), column(output[1], source.size),
      column(output[2], source.size),
      boards_with_word ? column(*boards_with_word, host.solver.dictionary_size()) : nullptr};
  const Batch batch{source.size, std::cref(source.read), workers};
  return by_index(without_gil([&](const Poll& poll) {
    return host.solver.summarize(batch, columns, goes_on ? OnFault::kGoOn : OnFault::kStop, poll);
  }));
}

py::dict first_fault(const HostSolver& host, const BoardSource& source, size_t workers) {
  const Batch batch{source.size, std::cref(source.read), workers};
  const MaybeFault fault =
      without_gil([&](const Poll& poll) { return host.solver.first_fault(batch, poll); });
  return fault ? by_index({&*fault, 1}) : py::dict();
}

std::vector<Solutions> solve_batch(const HostSolver& host, const BoardSource& source,
                                   const Indexes& indexes, size_t workers, int64_t first_number,
                                   std::optional<size_t> most_words) {
  Batch batch = batch_of(source, indexes, workers);
  batch.first_number = first_number;
  batch.most_words = most_words;
  return value_of(without_gil([&](const Poll& poll) { return host.solver.solve(batch, poll); }));
}

// A property that shows a column as an array of `Element`, which keeps the columns alive.
template <class Element>
auto array_of(auto column_of) {
  return [column_of](const py::object& self) {
    const auto& column = column_of(self.cast<const Solutions&>());
    const auto size = static_cast<py::ssize_t>(column.size() * sizeof column[0] / sizeof(Element));
    return py::array_t<Element>(size, reinterpret_cast<const Element*>(column.data()), self);
  };
}

// Texts end to end, as an array of bytes, and the offsets of their edges.
py::tuple texts_by(size_t count, size_t likely_bytes, const auto& append) {
  auto text = std::make_unique<std::string>();
  py::array_t<int64_t> offset_array(static_cast<py::ssize_t>(count + 1));
  int64_t* const offsets = offset_array.mutable_data();
  without_gil([&](const Poll&) {
    text->reserve(likely_bytes);
    offsets[0] = 0;
    for (size_t index = 0; index < count; ++index) {
      append(*text, index);
      offsets[index + 1] = std::ssize(*text);
    }
  });
  const py::capsule owner(text.get(), [](void* kept) { delete static_cast<std::string*>(kept); });
  const std::string& kept = *text.release();
  const auto* const bytes = reinterpret_cast<const uint8_t*>(kept.data());
  return py::make_tuple(py::array_t<uint8_t>(std::ssize(kept), bytes, owner), offset_array);
}

py::tuple lists_as_json(const Solutions& self, bool with_paths) {
  const Words& words = self.words;
  const size_t likely_bytes =
      48 * words.size() + words.texts.size() + (with_paths ? 10 * words.paths.size() : 0);
  size_t last = 0;
  return texts_by(self.summaries.size(), likely_bytes, [&](std::string& json, size_t board) {
    const size_t first =
        std::exchange(last, last + static_cast<size_t>(self.summaries[board].word_count));
    append_json(json, words, first, last, with_paths);
  });
}

py::tuple paths_as_json(const Solutions& self) {
  return texts_by(
      self.words.size(), 9 * self.words.paths.size(),
      [&](std::string& json, size_t word) { append_json(json, self.words.path(word)); });
}

}  // namespace

void bind_batches(py::module_& module) {
  py::class_<BoardSource>(module, "BoardSource")
      .def_static("of_texts", &text_source)
      .def_static("of_faces", &face_source)
      .def("code_lines", &code_lines);

  using Self = const Solutions&;
  py::class_<Solutions>(module, "WordColumns")
      .def(py::init())
      .def_property_readonly("summaries",
                             array_of<int64_t>([](Self s) -> auto& { return s.summaries; }))
      .def_property_readonly("boards", array_of<int64_t>([](Self s) -> auto& { return s.boards; }))
      .def_property_readonly("points",
                             array_of<int64_t>([](Self s) -> auto& { return s.words.points; }))
      .def_property_readonly("texts",
                             array_of<uint8_t>([](Self s) -> auto& { return s.words.texts; }))
      .def_property_readonly(
          "text_offsets", array_of<int32_t>([](Self s) -> auto& { return s.words.text_offsets; }))
      .def_property_readonly("paths",
                             array_of<int32_t>([](Self s) -> auto& { return s.words.paths; }))
      .def_property_readonly(
          "path_offsets", array_of<int32_t>([](Self s) -> auto& { return s.words.path_offsets; }))
      .def("lists_as_json", &lists_as_json)
      .def("paths_as_json", &paths_as_json);

  module.def("summarize_batch", &summarize_batch);
  module.def("first_fault", &first_fault);
  module.def("solve_batch", &solve_batch);
}

}  // namespace boggle::python

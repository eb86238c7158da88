// Making objects is most of the cost of listing words, so this file uses Python's C API directly.

#include "python/words.hpp"

#include <array>
#include <string>

#include "python/without_gil.hpp"

namespace boggle::python {
namespace {

py::object owned(PyObject* made) {
  if (!made) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

// What is made here is immutable and in no cycle, so the garbage collector need not visit it.
py::object untracked(py::object object) {
  PyObject_GC_UnTrack(object.ptr());
  return object;
}

// Makes paths that share their `(row, column)` tuples.
class PathMaker {
 public:
  explicit PathMaker(uint32_t columns) : columns_(columns) {}

  py::object make(std::span<const Cell> cells) {
    py::object path = owned(PyTuple_New(static_cast<Py_ssize_t>(cells.size())));
    for (size_t i = 0; i < cells.size(); ++i) {
      auto& [cell, pair] = recent_[cells[i] % recent_.size()];
      if (!pair || cell != cells[i]) {
        cell = cells[i];
        pair = untracked(py::make_tuple(cell / columns_, cell % columns_));
      }
      PyTuple_SET_ITEM(path.ptr(), static_cast<Py_ssize_t>(i), pair.inc_ref().ptr());
    }
    return untracked(std::move(path));
  }

 private:
  uint32_t columns_;
  std::array<std::pair<Cell, py::object>, 64> recent_{};
};

// Sets a slot of a frozen class, as its own constructor does.
class Slot {
 public:
  Slot(py::handle type, const char* name) : descriptor_(type.attr(name)) {
    if (!Py_TYPE(descriptor_.ptr())->tp_descr_set) throw py::type_error("expected a slot");
  }

  void set(py::handle object, const py::object& value) const {
    PyObject* const descriptor = descriptor_.ptr();
    if (Py_TYPE(descriptor)->tp_descr_set(descriptor, object.ptr(), value.ptr()) != 0) {
      throw py::error_already_set();
    }
  }

 private:
  py::object descriptor_;
};

}  // namespace

py::tuple make_path(std::span<const Cell> path, uint32_t columns) {
  return PathMaker(columns).make(path);
}

py::tuple make_words(const FoundWords& found, const Grid& grid, const Solver& solver,
                     py::handle word_type) {
  const Slot text_slot(word_type, "text"), points_slot(word_type, "points"),
      path_slot(word_type, "path");
  auto* const type = reinterpret_cast<PyTypeObject*>(word_type.ptr());
  PathMaker paths(grid.columns);
  py::tuple words(found.words.size());
  std::string text;
  for (size_t i = 0; i < found.words.size(); ++i) {
    if (i % 4096 == 4095) check_signals();
    const FoundWords::Word& word = found.words[i];
    text.clear();
    append_text(text, found.path(word), grid, solver.lexicon().dawg.alphabet());
    py::object made = untracked(owned(type->tp_alloc(type, 0)));
    text_slot.set(made, py::str(text));
    points_slot.set(made, py::int_(solver.points(word.letter_count)));
    path_slot.set(made, paths.make(found.path(word)));
    PyTuple_SET_ITEM(words.ptr(), static_cast<Py_ssize_t>(i), made.release().ptr());
  }
  return words;
}

}  // namespace boggle::python

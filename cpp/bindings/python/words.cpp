// Making objects is most of the cost of listing words, so this file uses Python's C API directly.

#include "words.hpp"

#include <structmember.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <string_view>

#include "without_gil.hpp"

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

constexpr size_t kFields = 3;

PyObject** slots_in(PyObject* word) { return reinterpret_cast<PyObject**>(word + 1); }

size_t slot_of(py::handle type, const char* name) {
  const py::object slot = type.attr(name);
  if (!Py_IS_TYPE(slot.ptr(), &PyMemberDescr_Type)) throw py::type_error("expected a slot");
  const auto offset = reinterpret_cast<PyMemberDescrObject*>(slot.ptr())->d_member->offset;
  return (static_cast<size_t>(offset) - sizeof(PyObject)) / sizeof(PyObject*);
}

// Python's destructor for any class takes a tenth of the time of listing and reading words.
void destroy_word(PyObject* word) {
  PyObject_GC_UnTrack(word);
  for (size_t field = 0; field < kFields; ++field) Py_CLEAR(slots_in(word)[field]);
  PyTypeObject* const type = Py_TYPE(word);
  type->tp_free(word);
  Py_DECREF(type);
}

py::object make_text(std::string_view text, bool is_ascii) {
  const auto size = static_cast<Py_ssize_t>(text.size());
  // Python keeps one object for each text of a single character.
  if (!is_ascii || size == 1) return owned(PyUnicode_DecodeUTF8(text.data(), size, nullptr));
  py::object made = owned(PyUnicode_New(size, 127));
  std::memcpy(PyUnicode_1BYTE_DATA(made.ptr()), text.data(), text.size());
  return made;
}

constexpr int32_t kSharedSide = 16;
// Written once, and never freed.
PyObject* shared_positions[kSharedSide][kSharedSide];

py::object new_position(Position at) { return untracked(py::make_tuple(at.row, at.column)); }

py::object new_path(std::span<const Position> path) {
  py::object made = untracked(owned(PyTuple_New(std::ssize(path))));
  for (Py_ssize_t step = 0; const Position at : path) {
    PyTuple_SET_ITEM(made.ptr(), step++,
                     std::max(at.row, at.column) < kSharedSide
                         ? Py_NewRef(shared_positions[at.row][at.column])
                         : new_position(at).release().ptr());
  }
  return made;
}

// Most paths are short, and a small board has few of those. Each is made once, and never freed.
constexpr uint32_t kPathSide = 6, kMostSharedCells = 4;
std::atomic<PyObject*> shared_paths[kPathSide * kPathSide * 9 * 9 * 9];

// A path's number has its first cell, and a digit of base nine for each move, or 4 for none.
std::atomic<PyObject*>* shared_path(std::span<const Position> path) {
  if (path.size() - 1 >= kMostSharedCells) return nullptr;
  const auto row = static_cast<uint32_t>(path[0].row),
             column = static_cast<uint32_t>(path[0].column);
  bool fits = std::max(row, column) < kPathSide;
  uint32_t number = row * kPathSide + column;
  for (size_t step = 1; step < kMostSharedCells; ++step) {
    const Position from = path[std::min(step - 1, path.size() - 1)],
                   to = path[std::min(step, path.size() - 1)];
    const auto down = static_cast<uint32_t>(to.row - from.row + 1),
               right = static_cast<uint32_t>(to.column - from.column + 1);
    fits &= std::max(down, right) < 3;
    number = number * 9 + down * 3 + right;
  }
  return fits ? &shared_paths[number] : nullptr;
}

}  // namespace

void make_shared_positions() {
  for (int32_t row = 0; row < kSharedSide; ++row) {
    for (int32_t column = 0; column < kSharedSide; ++column) {
      shared_positions[row][column] = new_position({row, column}).release().ptr();
    }
  }
}

py::object make_path(std::span<const Position> path) {
  std::atomic<PyObject*>* const shared = shared_path(path);
  if (!shared) return new_path(path);
  PyObject* known = shared->load(std::memory_order_acquire);
  if (!known) shared->store(known = new_path(path).release().ptr(), std::memory_order_release);
  return py::reinterpret_borrow<py::object>(known);
}

std::vector<Position> read_path(py::handle cells) {
  const auto refusal = [](const std::string& what, py::handle value) {
    return py::type_error(what + ", not " + Py_TYPE(value.ptr())->tp_name +
                          "; a path is such as [(0, 1), (1, 1)]");
  };
  const auto is_sequence = [](py::handle value) {
    return PySequence_Check(value.ptr()) && !PyUnicode_Check(value.ptr()) &&
           !PyBytes_Check(value.ptr());
  };
  const auto number = [&](const py::object& part) {
    if (PyBool_Check(part.ptr()) || !PyIndex_Check(part.ptr()))
      throw refusal("a row or a column must be an integer", part);
    const Py_ssize_t value = PyNumber_AsSsize_t(part.ptr(), nullptr);
    if (value == -1 && PyErr_Occurred()) throw py::error_already_set();
    return value < 0 || value > INT32_MAX ? -1 : static_cast<int32_t>(value);
  };
  if (!is_sequence(cells)) throw refusal("a path must be a sequence of cells", cells);
  std::vector<Position> path;
  path.reserve(16);
  for (const py::object cell : py::reinterpret_borrow<py::sequence>(cells)) {
    if (!is_sequence(cell) || py::len(cell) != 2)
      throw refusal("each cell must be a pair (row, column)", cell);
    const auto pair = py::reinterpret_borrow<py::sequence>(cell);
    path.push_back({number(pair[0]), number(pair[1])});
  }
  return path;
}

WordMaker::WordMaker(py::type type)
    : type_(std::move(type)),
      slots_{slot_of(type_, "text"), slot_of(type_, "points"), slot_of(type_, "path")} {
  auto* const layout = reinterpret_cast<PyTypeObject*>(type_.ptr());
  if (static_cast<size_t>(layout->tp_basicsize) != sizeof(PyObject) + kFields * sizeof(PyObject*)) {
    throw py::type_error("expected a class with just three slots");
  }
  layout->tp_dealloc = destroy_word;
}

py::tuple WordMaker::make(const Words& words) const {
  char all_bits = 0;
  for (const char byte : words.texts) all_bits |= byte;
  py::tuple made(words.size());
  for (size_t word = 0; word < words.size(); ++word) {
    if (word % 4096 == 4095) check_signals();
    std::array<py::object, kFields> values{make_text(words.text(word), (all_bits & 0x80) == 0),
                                           py::int_(words.points[word]),
                                           make_path(words.path(word))};
    // The garbage collector is never told of the instance.
    PyObject* const each =
        owned(PyObject_GC_New(PyObject, reinterpret_cast<PyTypeObject*>(type_.ptr())))
            .release()
            .ptr();
    for (size_t i = 0; i < kFields; ++i) slots_in(each)[slots_[i]] = values[i].release().ptr();
    PyTuple_SET_ITEM(made.ptr(), static_cast<Py_ssize_t>(word), each);
  }
  return made;
}

}  // namespace boggle::python

#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "boggle/board.hpp"

namespace boggle::python {

namespace py = pybind11;

void bind_batches(py::module_& module);
void bind_boards(py::module_& module);
void bind_dice(py::module_& module);
void bind_dictionary(py::module_& module);
void bind_proof(py::module_& module);
void bind_solver(py::module_& module);

// The elements of a flat buffer, for as long as `view` lives.
template <class T>
std::span<T> elements(const py::buffer_info& view) {
  if (view.ndim != 1 || view.itemsize != sizeof(T) ||
      (view.size > 1 && view.strides[0] != sizeof(T))) {
    throw py::type_error("expected a flat, contiguous buffer");
  }
  return {static_cast<T*>(view.ptr), static_cast<size_t>(view.size)};
}

// Rows, columns, whether `q` is bare, the code points that are not letters, and whether `*` is a
// tile.
using NotationFields = std::tuple<uint32_t, uint32_t, bool, std::vector<uint32_t>, bool>;

inline Notation notation_of(const NotationFields& fields) {
  const auto& [rows, columns, bare_q, non_letters, is_layout] = fields;
  return {{rows, columns}, bare_q, {non_letters.begin(), non_letters.end()}, is_layout};
}

// The board of a code that the core wrote.
Board board_of_code(std::string_view code, const Spelling& spelling = {});

}  // namespace boggle::python

#pragma once

#include <array>
#include <span>
#include <vector>

#include "bindings.hpp"
#include "boggle/words.hpp"

namespace boggle::python {

// A tuple of `(row, column)` tuples.
py::object make_path(std::span<const Position> path);

// From any sequence of pairs of integers. One that no board has comes out as -1.
std::vector<Position> read_path(py::handle cells);

// Makes instances of a frozen class with the slots `text`, `points` and `path` by filling them, as
// its own constructor would. It also gives the class a destructor that knows those three.
class WordMaker {
 public:
  explicit WordMaker(py::type type);

  py::tuple make(const Words& words) const;

 private:
  py::type type_;
  std::array<size_t, 3> slots_;  // the index of each field among an instance's
};

// Makes the `(row, column)` tuples that paths on small boards share. The module's start calls it.
void make_shared_positions();

}  // namespace boggle::python

#pragma once

#include <span>

#include "found_words.hpp"
#include "python/bindings.hpp"
#include "solver.hpp"

namespace boggle::python {

// A tuple of `(row, column)` tuples.
py::tuple make_path(std::span<const Cell> path, uint32_t columns);

// A tuple of instances of `word_type`, a class with the slots `text`, `points` and `path`.
py::tuple make_words(const FoundWords& found, const Grid& grid, const Solver& solver,
                     py::handle word_type);

}  // namespace boggle::python

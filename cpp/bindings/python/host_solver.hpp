#pragma once

#include "bindings.hpp"
#include "boggle/solver.hpp"

namespace boggle::python {

// A solver, and how Python's boards are brought to it.
struct HostSolver {
  Solver solver;
  Spelling spelling;
  bool reads_ascii;  // as it is, which a language with capitals of its own does not
  bool bare_q;
  py::function tidy;  // gives the code of any other board
};

}  // namespace boggle::python

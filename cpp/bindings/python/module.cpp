// boggle._core. Its Python signatures and their meanings are in src/boggle/_core.pyi.

#include "bindings.hpp"

namespace boggle::python {

PYBIND11_MODULE(_core, module, py::mod_gil_not_used()) {
  bind_boards(module);
  bind_dice(module);
  bind_dictionary(module);
  bind_solver(module);
  bind_batches(module);
  bind_proof(module);
}

}  // namespace boggle::python

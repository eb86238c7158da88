#include "bindings.hpp"
#include "boggle/proof.hpp"
#include "faults.hpp"
#include "host_solver.hpp"
#include "without_gil.hpp"

namespace boggle::python {
namespace {

Proof make_proof(const HostSolver& host, std::string_view code, const std::vector<Cell>& open,
                 std::string_view tiles) {
  Board layout = board_of_code(code, host.spelling);
  for (const Cell cell : open) layout.tiles.at(cell) = Board::kOpen;
  const Board row = board_of_code(tiles, host.spelling);
  return value_of(
      without_gil([&](const Poll& poll) { return Proof::of(host.solver, layout, row, poll); }));
}

py::list search(const Proof& proof, Proof::TileClasses classes, Proof::Symmetries symmetries,
                uint64_t first, uint64_t last, int64_t least_score, bool wants_best,
                size_t most_boards, size_t most_bytes, py::handle check) {
  const Proof::Query query{std::move(classes), std::move(symmetries), first,     last, least_score,
                           wants_best,         most_boards,           most_bytes};
  const auto work = [&](const Poll& poll) { return proof.search(query, poll); };
  py::list found;
  for (const auto& [score, tiles] : value_of(without_gil(work, check))) {
    found.append(py::make_tuple(score, tiles));
  }
  return found;
}

}  // namespace

void bind_proof(py::module_& module) {
  py::class_<Proof>(module, "Proof")
      .def(py::init(&make_proof))
      .def("choose_classes",
           [](const Proof& self) {
             return without_gil([&](const Poll& poll) { return self.choose_classes(poll); });
           })
      .def("search", &search);
}

}  // namespace boggle::python

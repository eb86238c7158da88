#include <memory>

#include "path_finder.hpp"
#include "python/bindings.hpp"
#include "python/sources.hpp"
#include "python/without_gil.hpp"
#include "python/words.hpp"

namespace boggle::python {

void bind_paths(py::module_& module) {
  // One thread at a time may use an instance; the library keeps each inside a generator.
  py::class_<PathFinder>(module, "PathFinder")
      .def(py::init([](std::string_view code, std::string_view word) {
        const Alphabet alphabet = Alphabet::of(word);
        return std::make_unique<PathFinder>(read_code(GridReader(alphabet), code),
                                            alphabet.letters(word));
      }))
      .def("next", [](PathFinder& self) {
        const auto path = without_gil([&](const Poll& poll) { return self.next(poll); });
        return make_path(path, self.columns());
      });
}

}  // namespace boggle::python

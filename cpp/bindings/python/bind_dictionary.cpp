#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include <utility>

#include "bindings.hpp"
#include "boggle/dictionary.hpp"
#include "faults.hpp"
#include "without_gil.hpp"

namespace boggle::python {

void bind_dictionary(py::module_& module) {
  using Bytes = std::string_view;

  py::class_<Dictionary>(module, "Dictionary")
      .def("__len__", &Dictionary::size)
      .def("contains", &Dictionary::contains)
      .def("rank_of", &Dictionary::rank_of)
      .def("has_prefix", &Dictionary::has_prefix)
      .def("spell", &Dictionary::spell)
      .def("letters", &Dictionary::letters)
      .def("digest", &Dictionary::hash)
      .def("equals", &Dictionary::operator==);

  py::class_<DictionaryBuilder>(module, "DictionaryBuilder")
      .def(py::init<std::function<bool(uint32_t)>>())
      .def("add_lines", [](DictionaryBuilder& self,
                           Bytes text) { raise_if(self.add_lines(text, check_signals)); })
      .def_property_readonly("not_letters", &DictionaryBuilder::not_letters)
      .def_property_readonly("too_long", &DictionaryBuilder::too_long)
      .def("build", [](DictionaryBuilder& self) {
        return without_gil([&](const Poll& poll) { return self.build(poll); });
      });

  module.def("is_image", &SavedDictionary::is_image);
  module.def("open_image", [](Bytes image) {
    const SavedDictionary::Stream stream = value_of(SavedDictionary::open(image));
    return py::make_tuple(py::bytes(stream.deflated), stream.inflated_size,
                          py::bytes(stream.deflated_tiers));
  });
  module.def("read_image_contents", [](Bytes contents) {
    const auto [dictionary, language, fold_accents] =
        value_of(without_gil([&](const Poll&) { return SavedDictionary::read(contents); }));
    return py::make_tuple(dictionary, language, fold_accents);
  });
  module.def("image_contents", [](const Dictionary& words, std::string language, bool folds) {
    return py::bytes(SavedDictionary{words, std::move(language), folds}.contents());
  });
  module.def("seal_image", [](Bytes deflated, size_t inflated_size, Bytes deflated_tiers) {
    return py::bytes(SavedDictionary::seal({deflated, inflated_size, deflated_tiers}));
  });
}

}  // namespace boggle::python

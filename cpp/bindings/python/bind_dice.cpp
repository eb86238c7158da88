#include "bindings.hpp"
#include "boggle/dice.hpp"
#include "faults.hpp"
#include "without_gil.hpp"

namespace boggle::python {
namespace {

struct Roller {
  Board faces;
  std::vector<Die> dice;
};

DiceSet read_dice(decltype(WrittenDice::faces) faces, std::optional<WrittenPair> shape,
                  const std::vector<uint32_t>& vowels, const std::vector<uint32_t>& non_letters) {
  return value_of(DiceSet::read({std::move(faces),
                                 std::move(shape),
                                 {vowels.begin(), vowels.end()},
                                 {non_letters.begin(), non_letters.end()}}));
}

Roller make_roller(const DiceSet& set, const std::vector<std::vector<uint64_t>>& chances,
                   std::string_view tiles_code, const std::vector<Face>& numbers) {
  Roller roller{board_of_code(tiles_code), set.by_kind()};
  for (size_t die = 0; die < roller.dice.size(); ++die) {
    roller.dice[die].vowel_chance = chances.at(die);
    for (auto& faces : roller.dice[die].faces) {
      for (Face& face : faces) face = numbers.at(face);
    }
  }
  return roller;
}

std::vector<std::string> bonus_names(const std::vector<std::string_view>& texts) {
  std::vector<std::string> names;
  for (const Bonus bonus : value_of(read_bonuses(texts))) names.push_back(bonus.text());
  return names;
}

py::tuple roll_boards(const Roller& roller, const SeedKey& key, uint64_t start, size_t count,
                      const std::vector<std::string_view>& bonus_texts) {
  const std::vector<Bonus> bonuses = value_of(read_bonuses(bonus_texts));
  const size_t area = roller.dice.size();
  const py::bytes tiles(nullptr, count * area), placed(nullptr, bonuses.empty() ? 0 : count * area);
  auto* const faces = reinterpret_cast<Face*>(PyBytes_AS_STRING(tiles.ptr()));
  auto* const places = reinterpret_cast<Bonus*>(PyBytes_AS_STRING(placed.ptr()));
  raise_if(without_gil_if_slow([&](const Poll& poll) -> MaybeFault {
    for (size_t i = 0; i < count; ++i) {
      if (i % 1024 == 1023) poll();
      Face* const shown = faces + i * area;
      roll(roller.dice, key, start + i, shown);
      if (bonuses.empty()) continue;
      MaybeFault fault =
          place_bonuses(bonuses, roller.faces, {shown, area}, key, start + i, places + i * area);
      if (fault) return fault;
    }
    return {};
  }));
  return py::make_tuple(tiles, placed);
}

}  // namespace

void bind_dice(py::module_& module) {
  module.def("read_bonuses", &bonus_names);
  py::class_<DiceSet>(module, "DiceSet")
      .def(py::init(&read_dice))
      .def_property_readonly(
          "shape",
          [](const DiceSet& self) { return std::pair(self.shape.rows, self.shape.columns); })
      .def_property_readonly("faces_code", [](const DiceSet& self) { return self.faces.code(); })
      .def_readonly("dice", &DiceSet::dice)
      .def_readonly("is_vowel", &DiceSet::is_vowel)
      .def("vowel_range", &DiceSet::vowel_range)
      .def("check_vowels", [](const DiceSet& self, const WrittenPair& bounds) {
        raise_if(self.check_vowels(bounds));
      });
  py::class_<Roller>(module, "Roller").def(py::init(&make_roller)).def("roll", &roll_boards);
}

}  // namespace boggle::python

#include <algorithm>
#include <map>

#include "base/wording.hpp"
#include "board/tile_reader.hpp"
#include "boggle/dice.hpp"

namespace boggle {
namespace {

Fault dice_fault(std::string message) { return {Fault::Kind::kDice, std::move(message)}; }

Result<Shape> tray_for(size_t count, const std::optional<WrittenPair>& written) {
  const std::string dice = std::to_string(count) + " dice do not ";
  if (!written) {
    if (const Shape square = Shape::largest_square(count); square.area() == count) return square;
    return dice_fault(dice + "make a square; give a shape");
  }
  const auto& [rows, columns] = *written;
  const Shape shape{whole_number(rows).value_or(0), whole_number(columns).value_or(0)};
  if (uint64_t{shape.rows} * shape.columns == count) return shape;
  return dice_fault(dice + "fill the shape " + rows + "x" + columns);
}

}  // namespace

Result<DiceSet> DiceSet::read(const WrittenDice& written) {
  if (written.faces.empty() || written.faces.size() > kMaxDice) {
    return dice_fault("a set needs at least one die, and the limit is " + std::to_string(kMaxDice) +
                      " dice");
  }
  DiceSet set;
  std::map<std::u32string, Face> numbers;
  for (const auto& fields : written.faces) {
    const std::string place = "die " + std::to_string(set.dice.size() + 1);
    if (fields.empty()) return dice_fault(place + " has no faces; write them as in 'aaeegn'");
    Board row;
    if (const MaybeFault fault =
            TileReader({{}, true, written.non_letters}, row).add_fields(fields, 0)) {
      return dice_fault(place + ", face" + fault->message.substr(fault->message.find(' ')));
    }
    if (!row.bonuses.empty()) return dice_fault(place + " has a bonus, which only a roll can have");
    std::vector<Face>& die = set.dice.emplace_back();
    for (Cell cell = 0; cell < row.tiles.size(); ++cell) {
      const bool loses_its_u = written.bare_q && row.tiles[cell] == Board::kQu;
      const std::u32string text(loses_its_u ? U"q" : row.text(cell));
      const auto [found, is_new] = numbers.emplace(text, static_cast<Face>(numbers.size()));
      die.push_back(found->second);
      if (!is_new) continue;
      if (numbers.size() > kMaxDistinctFaces) {
        return dice_fault("the dice pass the limit of " + std::to_string(kMaxDistinctFaces) +
                          " distinct faces");
      }
      set.faces.tiles.push_back(set.faces.tile_of(text));
      set.is_vowel.push_back(text.size() == 1 && written.vowels.find(text) != text.npos);
    }
  }
  set.faces.shape = {1, static_cast<uint32_t>(numbers.size())};
  const Result<Shape> shape = tray_for(set.dice.size(), written.shape);
  if (!shape) return shape.fault();
  set.shape = *shape;
  return set;
}

std::vector<Die> DiceSet::by_kind() const {
  std::vector<Die> sorted(dice.size());
  for (size_t die = 0; die < dice.size(); ++die) {
    for (const Face face : dice[die]) sorted[die].faces[is_vowel[face]].push_back(face);
  }
  return sorted;
}

std::pair<uint32_t, uint32_t> DiceSet::vowel_range() const {
  uint32_t fewest = 0, most = 0;
  for (const Die& die : by_kind()) fewest += die.faces[0].empty(), most += !die.faces[1].empty();
  return {fewest, most};
}

MaybeFault DiceSet::check_vowels(const WrittenPair& bounds) const {
  const auto [fewest, most] = vowel_range();
  const auto low = whole_number(bounds.first), high = whole_number(bounds.second);
  if (low && high && fewest <= *low && *low <= *high && *high <= most) return {};
  if (low && high && *low > *high)
    return dice_fault("a range of vowels must have its lower end first");
  return dice_fault("these dice show from " + std::to_string(fewest) + " to " +
                    std::to_string(most) + " vowels, so not " + bounds.first +
                    (bounds.first == bounds.second ? "" : " to " + bounds.second));
}

}  // namespace boggle

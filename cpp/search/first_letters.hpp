#pragma once

#include <cstdint>
#include <vector>

#include "board/grid.hpp"

namespace boggle {

// By cell: the letter that a tile starts with, kNoLetter, or kSeveralLetters. A
// search sets the tiles on its path to kNoLetter, which keeps it off them at no cost.
using FirstLetter = uint16_t;
inline constexpr FirstLetter kSeveralLetters = 256;

inline FirstLetter first_letter(const Grid& grid, Cell cell) {
  if (!grid.is_special(cell)) return grid.letter(cell);
  const std::span<const Reading> readings = grid.readings(cell);
  return readings.size() > 1 ? kSeveralLetters : grid.letters(readings[0])[0];
}

inline std::vector<FirstLetter> first_letters(const Grid& grid) {
  std::vector<FirstLetter> letters(grid.size());
  for (Cell cell = 0; cell < grid.size(); ++cell) letters[cell] = first_letter(grid, cell);
  return letters;
}

}  // namespace boggle

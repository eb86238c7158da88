#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "dawg.hpp"
#include "grid.hpp"
#include "utf8.hpp"

namespace boggle {

// The words of one board in alphabetical order, each with one path.
struct FoundWords {
  struct Word {
    WordRank rank;
    uint32_t path_start;  // in `cells`
    uint16_t path_length;
    uint16_t letter_count;
  };

  std::vector<Word> words;
  std::vector<Cell> cells;

  std::span<const Cell> path(const Word& word) const {
    return {cells.data() + word.path_start, word.path_length};
  }
};

// Appends the UTF-8 text that a path spells.
inline void append_text(std::string& text, std::span<const Cell> path, const Grid& grid,
                        const Alphabet& alphabet) {
  for (const Cell cell : path) {
    const Spelling spelling = grid.spelling(cell);
    for (const Letter letter : spelling.view())
      append_code_point(text, alphabet.code_point(letter));
  }
}

}  // namespace boggle

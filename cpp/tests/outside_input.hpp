#pragma once

// What must hold for any bytes that are given as a board or as a saved dictionary.

#include <string>
#include <string_view>

#include "support.hpp"

namespace boggle::tests {

// Returns whether the text is a board.
inline bool check_board_text(std::string_view text, const Notation& notation) {
  static const Solver solver(dictionary_of("a\nab\naqua\nba\nquab\n"), rules_of_length(1));
  Board board;
  if (read_board(text, notation, board)) return false;
  require(board.shape.area() > 0 && board.tiles.size() == board.shape.area(), "a rectangle");
  require(board.bonuses.empty() || board.bonuses.size() == board.tiles.size(), "a bonus a tile");
  const Board again = board_of(board.code());
  require(again.shape == board.shape && again.code() == board.code(), "a code reads as its board");
  const Result<Summary> summary = solver.summarize(board);
  const Result<Solution> solution = solver.solve(again);
  require(bool(summary) == bool(solution) && (!summary || *summary == solution->summary),
          "scoring and solving agree");
  return true;
}

// Returns whether the bytes are the contents of an image.
inline bool check_image_contents(std::string_view contents) {
  const Result<SavedDictionary> saved = SavedDictionary::read(contents);
  if (!saved) return false;
  const Dictionary& words = saved->dictionary;
  const std::string first = words.spell(0, 1);
  require(first.empty() || words.contains(first.substr(0, first.size() - 1)), "it has its words");
  const Result<SavedDictionary> again = SavedDictionary::read(saved->contents());
  require(again && again->dictionary.size() == words.size(), "it can be saved again");
  const Solver solver(words, rules_of_length(1));
  for (const char* code : {"ab/c?", "?./??",
                           "abcdefghi/bcdefghia/cdefghiab/defghiabc/efghiabcd/"
                           "fghiabcde/ghiabcdef/hiabcdefg/iabcdefgh"}) {
    const Result<Solution> solution = solver.solve(board_of(code));
    for (size_t word = 0; solution && word < solution->words.size(); ++word) {
      require(words.contains(solution->words.text(word)), "a word that is found is one of its own");
    }
  }
  return true;
}

}  // namespace boggle::tests

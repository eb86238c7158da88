#pragma once

// A term is a word laid on a set of cells, with its points. A board's score is at most the sum of
// the terms that agree with it: more only where a word can be laid on two sets of cells.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "boggle/poll.hpp"
#include "proof/cut_words.hpp"

namespace boggle {

// A class of boards: the tiles that each open cell may hold, in the order of `Cells::open`.
using BoardClass = std::vector<std::vector<TileId>>;

struct Cells {
  std::vector<Cell> open;        // in the order in which the search fills them
  std::vector<CellBits> around;  // by cell
};

// From the top, a field for each open cell: 0 if the word skips it, or else 1 + the index of its
// tile in the cell's list. The lowest field is an index into `CutWords::points`.
using Term = uint64_t;

// In one tree, which counts them in 24 bits.
inline constexpr size_t kMostTerms = (size_t{1} << 24) - 1;

struct TermFormat {
  static constexpr size_t kMostTiles = 31;

  // Nothing if the class has too many tiles for a term's bits.
  static std::optional<TermFormat> of(const BoardClass& boards, const CutWords& words);

  // The bits from the field of that open cell down. One past the last, it is the points' field.
  Term below(size_t level) const { return ~Term{0} >> (64 - tops[level]); }
  uint32_t shift(size_t level) const { return tops[level + 1]; }

  std::array<uint32_t, 17> tops;
};

// Tiles that the same cells allow are of one kind, and words of the same kinds share their
// paths.
class TermLister {
 public:
  TermLister(const CutWords& words, const Cells& cells, const Poll& poll)
      : words_(words), cells_(cells), poll_(poll) {}

  // How many paths the words have in a class, or some number over `most`. No class has more terms.
  size_t find_paths(const BoardClass& boards, size_t most);
  // The terms of the class whose paths were last found, which must have been all of them.
  void list(const BoardClass& boards, const TermFormat& format, std::vector<Term>& terms) const;

 private:
  // A node in the tree of the words' kinds.
  struct Pattern {
    uint32_t first_child = 0, next_sibling = 0;  // 0 for none, since that is the root
    uint32_t kind = 0;
    uint32_t first_cut = 0, cut_count = 0;  // in `cuts_`
  };

  void group_words();
  void walk(uint32_t parent, CellBits near, CellBits used, uint64_t path);

  const CutWords& words_;
  const Cells& cells_;
  const Poll& poll_;

  // These last for as long as the classes have the same kinds.
  std::vector<uint32_t> kinds_;  // by tile
  std::vector<Pattern> patterns_;
  std::vector<const CutWords::Cut*> cuts_;

  std::vector<CellBits> cells_of_kind_;
  std::vector<std::vector<uint64_t>> paths_;  // by pattern: four bits a cell, the last lowest
  size_t path_count_ = 0, most_paths_ = 0, steps_ = 0;
};

}  // namespace boggle

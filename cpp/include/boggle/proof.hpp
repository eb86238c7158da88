#pragma once

// Finding every board that reaches a score, with none missed. docs/puzzles.md has the method.

#include <cstdint>
#include <memory>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "boggle/solver.hpp"

namespace boggle {

// Indices into the row of tiles that a proof was given.
using TileNumbers = std::vector<uint16_t>;

// Copies and threads share it. Open cells are listed in the board's order.
class Proof {
 public:
  // For each open cell, all the tiles in a few classes. A class of boards takes one for each cell.
  using TileClasses = std::vector<std::vector<TileNumbers>>;
  // The turns and reflections that leave the layout as it is, each as an order of the open cells.
  using Symmetries = std::vector<std::vector<uint8_t>>;

  struct Query {
    TileClasses classes;  // each in order, and the same for cells that a symmetry exchanges
    Symmetries symmetries;
    uint64_t first, last;  // the classes of boards to search, by number
    int64_t least_score;
    bool wants_best;     // only the first board with the highest score
    size_t most_boards;  // the search ends once it has more
    size_t most_bytes;   // a class that would need more, or more than a gigabyte, is split
  };

  struct Filling {
    int64_t score;
    TileNumbers tiles;  // by open cell
  };

  // `tiles` is a row of those that may fill an open cell of the layout, each a letter or Qu.
  static Result<Proof> of(const Solver& solver, const Board& layout, const Board& tiles,
                          const Poll& poll = kNoPoll);

  // Classes that keep the work small. Their choice changes the order of the results, and no more.
  TileClasses choose_classes(const Poll& poll = kNoPoll) const;

  // Over all the classes, it gives one board of each set that the symmetries exchange. Neither the
  // range nor the score changes the order in which two boards come.
  Result<std::vector<Filling>> search(const Query& query, const Poll& poll = kNoPoll) const;

 private:
  struct Setup;
  explicit Proof(std::shared_ptr<const Setup> setup) : setup_(std::move(setup)) {}

  std::shared_ptr<const Setup> setup_;
};

}  // namespace boggle

#pragma once

// Boards as the kernels take them.

#include <array>
#include <span>

#include "board/frame.hpp"
#include "board/grid.hpp"
#include "kernel/kernel.hpp"
#include "kernel/packed_dawg.hpp"

namespace boggle {

// The second board's cells start here, so neither of a pair may have more.
inline constexpr uint32_t kPairedCells = kCellsPerPart / kMaxBoards;

class CellGraphWriter {
 public:
  const CellGraph& write(std::span<const Grid* const> grids, const PackedDawg& packed,
                         bool leaves_trail);

 private:
  void connect(std::span<const Grid* const> grids);

  CellGraph graph_{};
  // What `neighbours` is for. A batch seldom changes them.
  std::array<Shape, kMaxBoards> shapes_;
  Adjacency adjacency_;
};

// Gives the records of Surroundings, for a board that does not wrap.
Column<uint64_t> surroundings_of(const Grid& grid, const Frame& frame, const PackedDawg& packed);

}  // namespace boggle

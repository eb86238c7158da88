#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.hpp"
#include "boggle/poll.hpp"
#include "search/scoring.hpp"
#include "words/dawg.hpp"

namespace boggle {

inline constexpr size_t kMostProofCells = 16;

// A bit for each cell.
using CellBits = uint32_t;

// What one tile spells in a word. The first are the tiles that may fill an open cell, by number.
using TileId = uint16_t;

// The words that could earn points on some filling of a layout, each in every way that tiles spell
// it.
struct CutWords {
  struct Cut {
    uint32_t start;  // in `tile_ids`
    uint8_t length;
    uint8_t earning;  // an index into `points`
    // Four bits for each tile: where it first occurs. Cuts are sorted by this.
    uint64_t repeats;
  };

  // `tiles` is a row of the tiles for open cells. In `layout`, those cells are holes.
  CutWords(const Dawg& dawg, const Scoring& scoring, const Grid& tiles, const Grid& layout,
           CellBits open, const Poll& poll);

  std::span<const TileId> of(const Cut& cut) const {
    return {tile_ids.data() + cut.start, cut.length};
  }

  std::vector<Cut> cuts;
  std::vector<TileId> tile_ids;
  std::vector<uint32_t> points;       // distinct
  int64_t total_points = 0;           // which no board can pass
  std::vector<CellBits> fixed_cells;  // by tile: those that spell it
};

}  // namespace boggle

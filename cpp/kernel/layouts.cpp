#include "kernel/layouts.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

namespace boggle {

const CellGraph& CellGraphWriter::write(std::span<const Grid* const> grids,
                                        const PackedDawg& packed, bool leaves_trail) {
  connect(grids);
  graph_.leaves_trail = leaves_trail;
  std::memset(graph_.cells_of_symbol, 0, sizeof graph_.cells_of_symbol);
  graph_.specials_are_wild =
      packed.specials_are_wild(*grids.front()) && packed.specials_are_wild(*grids.back());
  graph_.specials[0] = graph_.specials[1] = graph_.qu_cells[0] = graph_.qu_cells[1] = 0;
  for (uint32_t board = 0; board < grids.size(); ++board) {
    const Grid& grid = *grids[board];
    for (Cell first = 0, part = 0; first < grid.size(); first += kCellsPerPart, ++part) {
      const auto tiles = grid.tiles().subspan(first, std::min(grid.size() - first, kCellsPerPart));
      uint32_t* const letters = graph_.letters + board * kPairedCells + first;
      uint32_t* const cells_of_symbol = graph_.cells_of_symbol[part];
      uint32_t bit = 1u << board * kPairedCells, qu_cells = 0;
      for (size_t i = 0; i < tiles.size(); ++i, bit += bit) {
        qu_cells += qu_cells;
        if (const Grid::Tile tile = tiles[i]; packed.is_plain(tile)) [[likely]] {
          const PackedDawg::Plain plain = packed.plain(tile);
          letters[i] = plain.number;
          cells_of_symbol[plain.symbol] |= bit;
          qu_cells += tile / Grid::kQu;
        } else {
          graph_.specials[part] |= bit;
          for (const Reading& reading : grid.readings(first + static_cast<Cell>(i)))
            cells_of_symbol[packed.symbol(grid.letters(reading)[0])] |= bit;
        }
      }
      graph_.qu_cells[part] |= qu_cells << (kCellsPerPart - board * kPairedCells - tiles.size());
    }
  }
  return graph_;
}

void CellGraphWriter::connect(std::span<const Grid* const> grids) {
  const std::array shapes{grids[0]->shape(), grids.size() > 1 ? grids[1]->shape() : Shape{}};
  if (shapes == shapes_ && grids[0]->adjacency() == adjacency_) return;
  adjacency_ = grids[0]->adjacency();
  shapes_ = shapes;
  for (uint32_t board = 0; board < grids.size(); ++board) {
    const Frame frame = grids[board]->frame();
    const uint32_t first = board * kPairedCells;
    graph_.cell_count = first + grids[board]->size();
    for (uint32_t cell = first; cell < graph_.cell_count; ++cell) {
      uint64_t near = 0;
      for (const Cell other : frame.around(cell - first)) near |= uint64_t{1} << (first + other);
      graph_.neighbours[0][cell] = static_cast<uint32_t>(near);
      graph_.neighbours[1][cell] = static_cast<uint32_t>(near >> kCellsPerPart);
    }
  }
}

Column<uint64_t> surroundings_of(const Grid& grid, const Frame& frame, const PackedDawg& packed) {
  // By place: 31 less its symbol, plus 32 if it is special.
  std::vector<uint8_t> marks(frame.size(), 31 - kHoleSymbol);
  frame.for_each_place([&](Cell cell, Frame::Place place) {
    if (const Grid::Tile tile = grid.tiles()[cell]; packed.is_plain(tile)) {
      marks[place] = 31 - packed.plain(tile).symbol;
    } else {
      const std::span<const Reading> readings = grid.readings(cell);
      marks[place] =
          63 - (readings.size() > 1 ? kAnySymbol : packed.symbol(grid.letters(readings[0])[0]));
    }
  });

  Column<uint64_t> records(frame.size());
  records[0] = 0;  // for the lanes past a level's last step
  frame.for_each_place([&](Cell cell, Frame::Place place) {
    const Grid::Tile tile = grid.tiles()[cell];
    uint64_t record = packed.is_plain(tile) ? uint64_t{packed.plain(tile).number} << 56 |
                                                  tile / Grid::kQu << kLengthShift
                                            : 0;
    for (uint32_t direction = 0; direction < Frame::kDirections; ++direction) {
      const uint64_t mark =
          frame.has_direction(direction) ? marks[frame.neighbour(place, direction)] : marks[0];
      record |= mark % 32 << kSymbolFields[direction] | mark / 32 << (32 + kWindowBits[direction]);
    }
    records[place] = record;
  });
  return records;
}

}  // namespace boggle

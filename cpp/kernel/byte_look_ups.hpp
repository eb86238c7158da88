#pragma once

#include <cstddef>
#include <cstdint>

#include "kernel/cell_sets.hpp"
#include "kernel/kernel.hpp"

namespace boggle {

// What WideLookUps does, for targets whose cheap look-up is in 16 bytes. Four vectors of steps are
// turned into four planes, each holding one byte of every step, so that a look-up serves them all.
// It needs these lane operations, which work within each 16 bytes of a vector:
//   repeat(from)                 the 16 bytes at `from`
//   look_up_bytes(table, index)  by each index's low four bits, or zero if its high bit is set
//   to_planes, from_planes       between four vectors and their planes
template <class Lanes, uint32_t Parts>
class ByteLookUps {
 public:
  using Vector = typename Lanes::Vector;
  static constexpr size_t kBlock = 4 * Lanes::kWidth;

  explicit ByteLookUps(const CellGraph& graph) {
    for (uint32_t table = 0; table < kCellTables; ++table) {
      Planes letters;
      make_table(graph.letters + 16 * table, letters);
      letters_[table] = letters[0];
    }
    for (uint32_t part = 0; part < Parts; ++part) {
      alignas(64) uint32_t unions[kNibbles][16];
      for (uint32_t nibble = 0; nibble < kNibbles; ++nibble) {
        CellSets<Lanes, Parts>::template tabulate_unions<4>(
            graph.cells_of_symbol[part] + 4 * nibble, unions[nibble]);
      }
      for (uint32_t nibble = 0; nibble < kNibbles; ++nibble)
        make_table(unions[nibble], cells_with_[part][nibble]);
      for (uint32_t table = 0; table < kCellTables; ++table) {
        make_table(graph.neighbours[part] + 16 * table, neighbours_[part][table]);
      }
    }
  }

  // Adding 0x70 sets an index's high bit, and so gives zero, for a cell outside the table's 16.
  Vector letter(Vector cell) const {
    Vector letters = Lanes::splat(0);
    for (uint32_t table = 0; table < kCellTables; ++table) {
      const Vector index = (cell ^ Lanes::splat(16 * table)) + Lanes::splat(0x80808070);
      letters = letters | Lanes::look_up_bytes(letters_[table], index);
    }
    return letters;
  }

  // Writes one part of the reach of kBlock steps.
  void reach(const uint64_t* edges, const uint32_t* cells, uint32_t part, uint32_t* result) const {
    Planes symbols, cell, near{};
    for (size_t i = 0; i < 4; ++i) {
      Vector unused;
      Lanes::load_halves(edges + i * Lanes::kWidth, symbols[i], unused);
      cell[i] = Lanes::load(cells + i * Lanes::kWidth);
    }
    Lanes::to_planes(symbols);
    Lanes::to_planes(cell);

    // An index at a time, for all four planes, which keeps few vectors alive.
    Planes holding{};
    for (uint32_t i = 0; i < kNibbles; ++i)
      add(holding, cells_with_[part][i], symbols[i / 2] >> i % 2 * 4 & every_byte(15));
    for (uint32_t i = 0; i < kCellTables; ++i) {
      // As in `letter`. The mask keeps the sum from carrying into the next byte.
      add(near, neighbours_[part][i],
          ((cell[0] & every_byte(63)) ^ every_byte(16 * i)) + every_byte(0x70));
    }
    for (uint32_t plane = 0; plane < 4; ++plane) near[plane] = near[plane] & holding[plane];
    Lanes::from_planes(near);
    for (size_t i = 0; i < 4; ++i) Lanes::store(result + i * Lanes::kWidth, near[i]);
  }

 private:
  using Planes = Vector[4];
  static constexpr uint32_t kNibbles = kMaxSymbols / 4;
  static constexpr uint32_t kCellTables = Parts * kCellsPerPart / 16;

  static Vector every_byte(uint32_t value) { return Lanes::splat(value * 0x01010101); }

  static void make_table(const uint32_t* sixteen_entries, Planes& table) {
    for (uint32_t i = 0; i < 4; ++i) table[i] = Lanes::repeat(sixteen_entries + 4 * i);
    Lanes::to_planes(table);
  }

  static void add(Planes& sum, const Planes& table, Vector index) {
    for (uint32_t plane = 0; plane < 4; ++plane)
      sum[plane] = sum[plane] | Lanes::look_up_bytes(table[plane], index);
  }

  Vector letters_[kCellTables];
  Planes neighbours_[Parts][kCellTables];
  Planes cells_with_[Parts][kNibbles];
};

}  // namespace boggle

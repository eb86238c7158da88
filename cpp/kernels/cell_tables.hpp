#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/kernel.hpp"

namespace boggle {

// Answers questions about a CellGraph's cells, for every lane at once.
template <class Lanes, uint32_t Parts>
class CellTables {
 public:
  using Vector = typename Lanes::Vector;

  explicit CellTables(const CellGraph& graph) : graph_(graph) {
    for (uint32_t part = 0; part < Parts; ++part) {
      for (uint32_t table = 0; table < kTables; ++table) {
        fill(tables_[part][table], graph.cells_of_symbol[part] + table * kTableBits);
      }
    }
  }

  Vector symbol(Vector cell) const { return look_up<kCellBits>(graph_.symbols, cell); }

  Vector neighbours(Vector cell, uint32_t part) const {
    return look_up<kCellBits>(graph_.neighbours[part], cell);
  }

  // The cells that hold any of the symbols. Bits that are no symbol are ignored.
  template <uint32_t Table = 0>
  Vector cells_with(Vector symbols, uint32_t part) const {
    const Vector cells = Lanes::look_up(tables_[part][Table], symbols >> Table * kTableBits);
    if constexpr (Table + 1 == kTables) {
      return cells;
    } else {
      return cells | cells_with<Table + 1>(symbols, part);
    }
  }

  // Negative where a word may end on the cell.
  Vector may_end(Vector cell) const {
    const Vector lower = Lanes::splat(graph_.word_ends[0]);
    if constexpr (Parts == 1) {
      return lower << cell;
    } else {
      return if_bit(cell, 5, Lanes::splat(graph_.word_ends[1]), lower) << (cell & Lanes::splat(31));
    }
  }

  // One part of the set that holds only `cell`.
  static Vector only(Vector cell, uint32_t part) {
    if constexpr (Parts == 1) {
      return Lanes::splat(1) << cell;
    } else {
      const Vector is_in_part = ((cell >> 5) + Lanes::splat(1 - part)) & Lanes::splat(1);
      return is_in_part << (cell & Lanes::splat(31));
    }
  }

  // Any one cell of a set.
  static Vector some_cell(const Vector (&set)[Parts]) {
    if constexpr (Parts == 1) {
      return Lanes::some_bit(set[0]);
    } else {
      const Vector lower_is_empty = ~set[0] & (set[0] + Lanes::splat(~0u));  // in its sign
      return Lanes::some_bit(Lanes::if_negative(lower_is_empty, set[1], set[0])) |
             lower_is_empty >> 31 << 5;
    }
  }

 private:
  static constexpr uint32_t kCellBits = Parts == 1 ? 5 : 6;
  static constexpr uint32_t kTableBits = Lanes::kTableBits;
  static constexpr uint32_t kTables = (kMaxSymbols + kTableBits - 1) / kTableBits;

  static Vector if_bit(Vector bits, uint32_t bit, Vector yes, Vector no) {
    return Lanes::if_negative(bits << (31 - bit), yes, no);
  }

  // Looks up the low `Bits` of each index, by halves if the target cannot take the table whole.
  template <uint32_t Bits>
  static Vector look_up(const uint32_t* table, Vector index) {
    if constexpr (Bits <= kTableBits) {
      return Lanes::look_up(table, index);
    } else {
      return if_bit(index, Bits - 1, look_up<Bits - 1>(table + (1 << (Bits - 1)), index),
                    look_up<Bits - 1>(table, index));
    }
  }

  // Maps each choice among kTableBits sets of cells to their union.
  static void fill(uint32_t* table, const uint32_t* sets) {
    Vector first = Lanes::splat(0);
    uint32_t bit = 0;
    for (; 1u << bit < Lanes::kWidth; ++bit) {
      const Vector has_bit = if_bit(Lanes::indices(), bit, Lanes::splat(~0u), Lanes::splat(0));
      first = first | (has_bit & Lanes::splat(sets[bit]));
    }
    Lanes::store(table, first);
    for (; bit < kTableBits; ++bit) {
      const Vector set = Lanes::splat(sets[bit]);
      uint32_t* const upper = table + (1 << bit);
      for (size_t i = 0; i < size_t{1} << bit; i += Lanes::kWidth) {
        Lanes::store(upper + i, Lanes::load(table + i) | set);
      }
    }
  }

  const CellGraph& graph_;
  alignas(64) uint32_t tables_[Parts][kTables][1 << kTableBits];
};

}  // namespace boggle

#pragma once

// The queue search, written once over the lane operations of a target. See portable.cpp for what
// each operation means. Targets define their Lanes in an unnamed namespace, which keeps all that
// is made from this template private to their file.

#include <cstdint>

#include "kernels/kernel.hpp"

namespace boggle {

template <class Lanes, uint32_t Parts>
class QueueSearch {
 public:
  QueueSearch(const PackedEdges& edges, const CellGraph& graph, uint32_t min_length, Queue& queue)
      : edges_(edges), graph_(graph), min_length_(min_length), queue_(queue) {}

  // Each round moves every prefix on by one of its candidates. The passes of a round have no
  // branch but their loop's, and no load that waits for another.
  bool run() {
    make_tables();
    uint32_t steps = start(), waiting = 0;
    for (uint32_t total = steps; steps > 0; total += steps) {
      if (waiting + steps > kMaxQueue || total > kMaxSteps) return false;
      load_edges(steps);
      steps = follow_edges(steps, waiting);
      waiting = take_candidates(steps);
    }
    return true;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Mask = typename Lanes::Mask;
  static constexpr uint32_t kWidth = Lanes::kWidth;
  static constexpr uint32_t kCells = Parts * kCellsPerPart;
  static constexpr uint32_t kTableBits = Lanes::kTableBits;
  static constexpr uint32_t kTableSize = 1 << kTableBits;
  static constexpr uint32_t kTables = (kMaxSymbols + kTableBits - 1) / kTableBits;

  // Each table maps a few bits of an edge's symbols to the cells that hold any of them.
  void make_tables() {
    for (uint32_t part = 0; part < Parts; ++part) {
      for (uint32_t table = 0; table < kTables; ++table) {
        const uint32_t* cells_of = graph_.cells_of_symbol[part] + table * kTableBits;
        uint32_t* entries = tables_[part][table];
        Vector first = Lanes::splat(0);
        uint32_t bit = 0;
        for (; 1u << bit < kWidth; ++bit) {
          const Mask has_bit = Lanes::overlap(Lanes::indices(), Lanes::splat(1 << bit));
          first = first | Lanes::select(has_bit, Lanes::splat(cells_of[bit]), Lanes::splat(0));
        }
        Lanes::store(entries, first);
        for (; bit < kTableBits; ++bit) {
          const Vector cells = Lanes::splat(cells_of[bit]);
          for (uint32_t i = 0; i < 1u << bit; i += kWidth) {
            Lanes::store(entries + (1 << bit) + i, Lanes::load(entries + i) | cells);
          }
        }
      }
    }
  }

  // Looks up the low bits of `index` in a table, by halves if the target cannot take it whole.
  template <uint32_t Size>
  static Vector look_up(const uint32_t* table, Vector index) {
    if constexpr (Size <= kTableSize) {
      return Lanes::look_up(table, index);
    } else {
      return Lanes::select(Lanes::overlap(index, Lanes::splat(Size / 2)),
                           look_up<Size / 2>(table + Size / 2, index),
                           look_up<Size / 2>(table, index));
    }
  }

  Vector cells_with(Vector symbols, uint32_t part) const {
    Vector cells = Lanes::look_up(tables_[part][0], symbols);
    for (uint32_t table = 1; table < kTables; ++table) {
      cells =
          cells | Lanes::look_up(tables_[part][table], symbols >> Lanes::splat(table * kTableBits));
    }
    return cells;
  }

  // One part of the set that holds only `cell`.
  static Vector only(Vector cell, uint32_t part) {
    const Vector bit = Lanes::splat(1) << (cell & Lanes::splat(kCellsPerPart - 1));
    if constexpr (Parts == 1) return bit;
    const Mask is_upper = Lanes::overlap(cell, Lanes::splat(kCellsPerPart));
    return part == 1 ? Lanes::select(is_upper, bit, Lanes::splat(0))
                     : Lanes::select(is_upper, Lanes::splat(0), bit);
  }

  uint32_t start() {
    auto& steps = queue_.steps;
    for (uint32_t i = 0; i < graph_.cell_count; i += kWidth) {
      const Vector cell = Lanes::indices() + Lanes::splat(i);
      Lanes::store(steps.slot + i, Lanes::load(graph_.first_slots + i));
      Lanes::store(steps.rank + i, Lanes::load(graph_.first_ranks + i));
      Lanes::store(steps.cell + i, cell);
      for (uint32_t part = 0; part < Parts; ++part) {
        Lanes::store(steps.used[part] + i, only(cell, part));
      }
    }
    for (uint32_t& count : queue_.found_count) count = 0;
    return graph_.cell_count;
  }

  // Plain loads in a loop of their own keep the most cache misses in flight. The lanes past the
  // last step get the edge to nothing, so the next pass needs no mask for them.
  void load_edges(uint32_t count) {
    auto& steps = queue_.steps;
    const uint64_t* const slots = edges_.slots;
    Lanes::store(steps.slot + count, Lanes::splat(kHoleSymbol));
    for (uint32_t i = 0; i < count; i += kWidth) {
      for (uint32_t lane = 0; lane < kWidth; ++lane)
        steps.edge[i + lane] = slots[steps.slot[i + lane]];
    }
  }

  // Records the steps that end a word, and queues those that can go on. Returns the queue's length.
  uint32_t follow_edges(uint32_t count, uint32_t tail) {
    auto& [prefixes, steps, found, found_count] = queue_;
    const Vector word_bit = Lanes::splat(1 << edges_.symbol_count);
    const Vector base_shift = Lanes::splat(32 - edges_.base_bits);
    const Vector below_base = Lanes::splat(~0u) >> Lanes::splat(edges_.base_bits);
    const Vector low_offset_shift = Lanes::splat(edges_.symbol_count + 1);
    const Vector high_offset_shift = Lanes::splat(31 - edges_.symbol_count);
    const Vector too_short = Lanes::splat((min_length_ << kLengthShift) - 1);
    const uint32_t board_count = graph_.board_count;
    uint32_t found_end[kMaxBoards] = {found_count[0], found_count[1]};

    for (uint32_t i = 0; i < count; i += kWidth) {
      Vector low, high;
      Lanes::load_halves(steps.edge + i, low, high);
      const Vector offset = low >> low_offset_shift | (high & below_base) << high_offset_shift;
      const Vector rank = Lanes::load(steps.rank + i) + offset + Lanes::splat(1 << kLengthShift);
      const Vector cell = Lanes::load(steps.cell + i);

      Vector used[Parts], candidates[Parts], any = Lanes::splat(0);
      for (uint32_t part = 0; part < Parts; ++part) {
        used[part] = Lanes::load(steps.used[part] + i);
        candidates[part] =
            cells_with(low, part) & look_up<kCells>(graph_.neighbours[part], cell) & ~used[part];
        any = any | candidates[part];
      }
      const auto goes_on = Lanes::selection(Lanes::overlap(any, any));
      Lanes::append(prefixes.base + tail, high >> base_shift, goes_on);
      Lanes::append(prefixes.rank + tail, rank, goes_on);
      for (uint32_t part = 0; part < Parts; ++part) {
        Lanes::append(prefixes.used[part] + tail, used[part], goes_on);
        Lanes::append(prefixes.candidates[part] + tail, candidates[part], goes_on);
      }
      tail += goes_on.count;

      const Mask is_word =
          Lanes::both(Lanes::overlap(low, word_bit), Lanes::greater(rank, too_short));
      for (uint32_t board = 0; board < kMaxBoards && board < board_count; ++board) {
        Vector ending = Lanes::splat(0);
        for (uint32_t part = 0; part < Parts; ++part) {
          ending = ending | (only(cell, part) & Lanes::splat(graph_.word_ends[board][part]));
        }
        const auto words = Lanes::selection(Lanes::both(is_word, Lanes::overlap(ending, ending)));
        Lanes::append(found[board] + found_end[board], rank, words);
        found_end[board] += words.count;
      }
    }
    for (uint32_t board = 0; board < kMaxBoards; ++board) found_count[board] = found_end[board];
    return tail;
  }

  // Makes a step from each prefix onto one candidate, and returns how many prefixes have more.
  uint32_t take_candidates(uint32_t count) {
    auto& prefixes = queue_.prefixes;
    auto& steps = queue_.steps;
    for (uint32_t part = 0; part < Parts; ++part) {
      Lanes::store(prefixes.candidates[part] + count, Lanes::splat(0));
    }
    uint32_t tail = 0;  // never ahead of `i`, so the queue can be rewritten in place
    for (uint32_t i = 0; i < count; i += kWidth) {
      const Vector base = Lanes::load(prefixes.base + i);
      const Vector rank = Lanes::load(prefixes.rank + i);
      Vector used[Parts], rest[Parts];
      for (uint32_t part = 0; part < Parts; ++part) {
        used[part] = Lanes::load(prefixes.used[part] + i);
        rest[part] = Lanes::load(prefixes.candidates[part] + i);
      }
      Vector cell = Lanes::some_bit(rest[0]);
      if constexpr (Parts == 2) {
        const Vector upper = Lanes::some_bit(rest[1]) + Lanes::splat(kCellsPerPart);
        cell = Lanes::select(Lanes::overlap(rest[1], rest[1]), upper, cell);
      }
      Vector any = Lanes::splat(0);
      for (uint32_t part = 0; part < Parts; ++part) {
        const Vector bit = only(cell, part);
        Lanes::store(steps.used[part] + i, used[part] | bit);
        rest[part] = rest[part] & ~bit;
        any = any | rest[part];
      }
      Lanes::store(steps.slot + i, base + look_up<kCells>(graph_.symbols, cell));
      Lanes::store(steps.rank + i, rank);
      Lanes::store(steps.cell + i, cell);

      const auto has_more = Lanes::selection(Lanes::overlap(any, any));
      Lanes::append(prefixes.base + tail, base, has_more);
      Lanes::append(prefixes.rank + tail, rank, has_more);
      for (uint32_t part = 0; part < Parts; ++part) {
        Lanes::append(prefixes.used[part] + tail, used[part], has_more);
        Lanes::append(prefixes.candidates[part] + tail, rest[part], has_more);
      }
      tail += has_more.count;
    }
    return tail;
  }

  const PackedEdges edges_;
  const CellGraph& graph_;
  const uint32_t min_length_;
  Queue& queue_;
  alignas(64) uint32_t tables_[Parts][kTables][kTableSize];
};

template <class Lanes>
bool search_queue(const PackedEdges& edges, const CellGraph& graph, uint32_t min_length,
                  Queue& queue) {
  return graph.cell_count <= kCellsPerPart
             ? QueueSearch<Lanes, 1>(edges, graph, min_length, queue).run()
             : QueueSearch<Lanes, 2>(edges, graph, min_length, queue).run();
}

}  // namespace boggle

#pragma once

// The queue search, written once over the lane operations of a target. See portable.cpp for what
// each operation means. Targets define their Lanes in an unnamed namespace, which keeps all that
// is made from this template private to their file.

#include <cstddef>
#include <cstdint>

#include "kernels/cell_tables.hpp"
#include "kernels/kernel.hpp"

#if defined(__GNUC__)
#define BOGGLE_FLATTEN [[gnu::flatten, gnu::noinline]]
#else
#define BOGGLE_FLATTEN [[msvc::flatten]]
#endif

namespace boggle {

// A queued prefix has candidates: cells that are known to extend it. `take` makes a step onto one
// of them and requeues the rest; `follow` reads the step's edge and queues the longer prefix.
// Neither has a branch: each append writes whatever happens, and advances by the lanes it kept.
template <class Lanes, uint32_t Parts>
class QueueSearch {
 public:
  using Vector = typename Lanes::Vector;
  using Tables = CellTables<Lanes, Parts>;

  QueueSearch(const PackedEdges& edges, const CellGraph& graph, const Tables& tables, Queue& queue)
      : base_shift_(Lanes::splat(32 - edges.base_bits)),
        below_base_(Lanes::splat(~0u >> edges.base_bits)),
        offset_start_(Lanes::splat(edges.symbol_count + 1)),
        low_offset_bits_(Lanes::splat(31 - edges.symbol_count)),
        slots_(edges.slots),
        graph_(graph),
        tables_(tables),
        queue_(queue) {}

  bool run() {
    bool is_done;
    if constexpr (kWidth == 1) {
      is_done = run_in_turn();
    } else {
      is_done = run_in_rounds();
    }
    queue_.found_count = static_cast<uint32_t>(found_count_);
    return is_done;
  }

 private:
  static constexpr size_t kWidth = Lanes::kWidth;

  struct Step {
    Vector slot, rank, cell, used[Parts];
  };

  // With one lane a step is so short that the processor overlaps the next few by itself.
  bool run_in_turn() {
    for (uint32_t cell = 0; cell < graph_.cell_count; ++cell) {
      follow(first_step(cell), slots_ + graph_.first_slots[cell]);
    }
    for (size_t head = 0; head < tail_; ++head) {
      if (tail_ + kMaxCells > kMaxSteps) return false;
      const Step step = take(head);
      follow(step, slots_ + step.slot);
    }
    return true;
  }

  // A round moves every prefix on by one candidate. Its edges are loaded in a pass of their own,
  // which keeps many cache misses in flight and the vector passes free of them.
  bool run_in_rounds() {
    auto& steps = queue_.steps;
    size_t count = graph_.cell_count;
    for (uint32_t i = 0; i < count; i += kWidth) save(first_step(i), i);
    for (size_t total = count; count > 0; total += count) {
      if (total + tail_ + count > kMaxSteps) return false;
      // The lanes past the end get the edge to nothing, and below no candidates, so need no mask.
      Lanes::store(steps.slot + count, Lanes::splat(kHoleSymbol));
      for (size_t i = 0; i < count; i += kWidth) {
        for (size_t lane = 0; lane < kWidth; ++lane) steps.edge[i + lane] = slots_[steps.slot[i + lane]];
      }
      for (size_t i = 0; i < count; i += kWidth) follow(saved(i), steps.edge + i);

      count = tail_;
      for (auto& part : queue_.prefixes.candidates) Lanes::store(part + count, Lanes::splat(0));
      tail_ = 0;  // never ahead of `i`, so the queue is rewritten in place
      for (size_t i = 0; i < count; i += kWidth) save(take(i), i);
    }
    return true;
  }

  Step first_step(uint32_t first_cell) const {
    Step step;
    step.slot = Lanes::load(graph_.first_slots + first_cell);
    step.rank = Lanes::load(graph_.first_ranks + first_cell);
    step.cell = Lanes::indices() + Lanes::splat(first_cell);
    for (uint32_t part = 0; part < Parts; ++part) step.used[part] = Tables::only(step.cell, part);
    return step;
  }

  Step take(size_t at) {
    const auto& prefixes = queue_.prefixes;
    const Vector base = Lanes::load(prefixes.base + at);
    Vector used[Parts], rest[Parts];
    for (uint32_t part = 0; part < Parts; ++part) {
      used[part] = Lanes::load(prefixes.used[part] + at);
      rest[part] = Lanes::load(prefixes.candidates[part] + at);
    }
    Step step;
    step.rank = Lanes::load(prefixes.rank + at);
    step.cell = Tables::some_cell(rest);
    step.slot = base + tables_.symbol(step.cell);
    for (uint32_t part = 0; part < Parts; ++part) {
      const Vector taken = Tables::only(step.cell, part);
      step.used[part] = used[part] | taken;
      rest[part] = rest[part] & ~taken;
    }
    enqueue(base, step.rank, used, rest);
    return step;
  }

  void follow(const Step& step, const uint64_t* edge) {
    Vector low, high;
    Lanes::load_halves(edge, low, high);
    const Vector offset = low >> offset_start_ | (high & below_base_) << low_offset_bits_;
    const Vector rank = step.rank + offset + Lanes::splat(1 << kLengthShift);

    // Three sign bits: the edge ends a word, the word is long enough, and the tile is whole.
    const auto words = Lanes::negative(low << low_offset_bits_ & rank & tables_.may_end(step.cell));
    Lanes::append(queue_.found + found_count_, rank, words);
    found_count_ += words.count;

    Vector candidates[Parts];
    for (uint32_t part = 0; part < Parts; ++part) {
      const Vector open = tables_.neighbours(step.cell, part) & ~step.used[part];
      candidates[part] = tables_.cells_with(low, part) & open;
    }
    enqueue(high >> base_shift_, rank, step.used, candidates);
  }

  // Queues the lanes that have a candidate.
  void enqueue(Vector base, Vector rank, const Vector (&used)[Parts], const Vector (&candidates)[Parts]) {
    auto& prefixes = queue_.prefixes;
    const auto kept = Lanes::nonzero(candidates[0] | candidates[Parts - 1]);
    Lanes::append(prefixes.base + tail_, base, kept);
    Lanes::append(prefixes.rank + tail_, rank, kept);
    for (uint32_t part = 0; part < Parts; ++part) {
      Lanes::append(prefixes.used[part] + tail_, used[part], kept);
      Lanes::append(prefixes.candidates[part] + tail_, candidates[part], kept);
    }
    tail_ += kept.count;
  }

  void save(const Step& step, size_t at) {
    auto& steps = queue_.steps;
    Lanes::store(steps.slot + at, step.slot);
    Lanes::store(steps.rank + at, step.rank);
    Lanes::store(steps.cell + at, step.cell);
    for (uint32_t part = 0; part < Parts; ++part) Lanes::store(steps.used[part] + at, step.used[part]);
  }

  Step saved(size_t at) const {
    const auto& steps = queue_.steps;
    Step step;
    step.slot = Lanes::load(steps.slot + at);
    step.rank = Lanes::load(steps.rank + at);
    step.cell = Lanes::load(steps.cell + at);
    for (uint32_t part = 0; part < Parts; ++part) step.used[part] = Lanes::load(steps.used[part] + at);
    return step;
  }

  // The rank offset starts in an edge's low half and ends in its high half.
  const Vector base_shift_, below_base_, offset_start_, low_offset_bits_;
  const uint64_t* const slots_;
  const CellGraph& graph_;
  const Tables& tables_;
  Queue& queue_;
  size_t tail_ = 0;
  size_t found_count_ = 0;
};

// Everything is inlined into this, so that the search's members can live in registers.
template <class Lanes, uint32_t Parts>
BOGGLE_FLATTEN bool search_parts(const PackedEdges& edges, const CellGraph& graph, Queue& queue) {
  const CellTables<Lanes, Parts> tables(graph);
  return QueueSearch<Lanes, Parts>(edges, graph, tables, queue).run();
}

template <class Lanes>
bool search_queue(const PackedEdges& edges, const CellGraph& graph, Queue& queue) {
  return graph.cell_count <= kCellsPerPart ? search_parts<Lanes, 1>(edges, graph, queue)
                                           : search_parts<Lanes, 2>(edges, graph, queue);
}

}  // namespace boggle

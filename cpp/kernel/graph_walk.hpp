#pragma once

#include <cstddef>
#include <cstdint>

#include "kernel/cell_sets.hpp"
#include "kernel/gather.hpp"
#include "kernel/kernel.hpp"

namespace boggle {

// How the queue search moves on a CellGraph.
template <class Lanes, uint32_t Parts, class LookUps>
class GraphWalk {
 public:
  static constexpr uint32_t kParts = Parts;
  using Vector = typename Lanes::Vector;
  using Set = Vector[Parts];

  GraphWalk(const PackedEdges&, const CellGraph& graph) : graph_(graph), look_ups_(graph) {}

  // One part of what a path has used, at its first cell.
  static Vector start(Vector cell, uint32_t part) { return Sets::only(cell, part); }
  // Nonzero where there is a candidate.
  static Vector any(const Set& candidates) { return candidates[0] | candidates[Parts - 1]; }
  bool has_detours(bool) const { return graph_.specials[0] | graph_.specials[Parts - 1]; }
  bool has_qu() const { return graph_.qu_cells[0] | graph_.qu_cells[Parts - 1]; }
  bool detours_are_wild(bool) const { return graph_.specials_are_wild; }

  void load_edges(const uint64_t* slots, Queue& queue, const uint32_t* cells, size_t count) const {
    auto& steps = queue.steps;
    gather<Lanes>(slots, steps.slot, count, steps.edge);
    if constexpr (kReachesInBlocks) {
      for (size_t i = 0; i < count; i += LookUps::kBlock) {
        for (uint32_t part = 0; part < Parts; ++part)
          look_ups_.reach(steps.edge + i, cells + i, part, steps.reach[part] + i);
      }
    }
  }

  // What a step adds to its tag beyond one letter: a second, for Qu.
  Vector more_length(const Queue&, size_t, Vector cell) const {
    return Sets::has(graph_.qu_cells, cell) >> 31 << kLengthShift;
  }

  // For the steps from `i` of the level, whose edges have these low halves.
  template <bool HasDetours>
  void find_candidates(const Queue& queue, size_t i, Vector low, Vector cell, const Set& used, bool,
                       Set& plain, Set& detours) const {
    for (uint32_t part = 0; part < Parts; ++part) {
      if constexpr (kReachesInBlocks) {
        plain[part] = Lanes::load(queue.steps.reach[part] + i) & ~used[part];
      } else {
        plain[part] = look_ups_.reach(low, cell, part) & ~used[part];
      }
      detours[part] = plain[part] & Lanes::splat(HasDetours ? graph_.specials[part] : 0);
      plain[part] = plain[part] ^ detours[part];
    }
  }

  // Removes a candidate and gives its cell, with what the longer path has used, and what the step
  // adds to its prefix's base.
  Vector take(Set& candidates, const Set& used, Set& now_used, Vector& letter) const {
    Set taken;
    const Vector cell = Sets::lowest(candidates, taken);
    for (uint32_t part = 0; part < Parts; ++part) {
      now_used[part] = used[part] | taken[part];
      candidates[part] = candidates[part] ^ taken[part];
    }
    letter = look_ups_.letter(cell);
    return cell;
  }

 private:
  using Sets = CellSets<Lanes, Parts>;
  static constexpr bool kReachesInBlocks = LookUps::kBlock > Lanes::kWidth;

  const CellGraph& graph_;
  const LookUps look_ups_;
};

}  // namespace boggle

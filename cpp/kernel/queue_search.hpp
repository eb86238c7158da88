#pragma once

// The queue search, written once over the lane operations of a target. See portable.cpp for what
// each operation means. Targets define their Lanes in an unnamed namespace, which keeps all that
// is made from this template private to their file.

#include <cstddef>
#include <cstdint>

#include "kernel/edge_fields.hpp"
#include "kernel/gather.hpp"
#include "kernel/kernel.hpp"

#if defined(__GNUC__)
#define BOGGLE_FLATTEN [[gnu::flatten, gnu::noinline]]
#else
#define BOGGLE_FLATTEN [[msvc::flatten]]
#endif

namespace boggle {

// Searches a level at a time, in passes that have no branch but their loop's: each append writes
// whatever happens, and advances by the lanes that it kept. The Walk knows the board: see
// GraphWalk.
template <class Lanes, class Walk, bool LeavesTrail>
class QueueSearch {
 public:
  QueueSearch(const PackedEdges& edges, const Walk& walk, Queue& queue)
      : edges_(edges), walk_(walk), queue_(queue) {}

  bool run(size_t steps) {
    start(steps);
    for (queue_.level_count = 0; steps > 0;) {
      // The lanes past the last step get the edge to nothing, so later passes need no mask for
      // them.
      for (size_t i = 0; i < kStepsPerBlock<Lanes>; i += kWidth) {
        Lanes::store(queue_.steps.slot + steps + i, Lanes::splat(kEmptySlot));
        Lanes::store(cells() + steps + i, Lanes::splat(0));
      }
      walk_.load_edges(edges_.slots, queue_, cells(), steps);
      const bool is_trusted = queue_.level_count < kMostTrustedTiles;
      const size_t detours = walk_.has_detours(is_trusted)
                                 ? follow_edges<true, true>(steps, is_trusted)
                             : walk_.has_qu() ? follow_edges<false, true>(steps, is_trusted)
                                              : follow_edges<false, false>(steps, is_trusted);
      queue_.found_by_level[queue_.level_count++] = static_cast<uint32_t>(found_);

      const auto first = static_cast<uint32_t>(first_);
      first_ += (steps + kMaxLanes - 1) / kMaxLanes * kMaxLanes;
      steps = take_steps<Kind::kPlain>(0);
      if (detours > 0 && walk_.detours_are_wild(is_trusted) && has_room(steps)) {
        queue_wild_tiles(detours);
        steps = take_steps<Kind::kWild>(steps);
      } else if (detours > 0 && has_room(steps)) {
        steps = queue_.take_detours(
            queue_, {first, static_cast<uint32_t>(first_), static_cast<uint32_t>(steps),
                     static_cast<uint32_t>(detours)});
      }
      if (!has_room(steps)) return false;
    }
    queue_.found_count = static_cast<uint32_t>(found_);
    queue_.step_total = static_cast<uint32_t>(first_);
    return true;
  }

 private:
  using Vector = typename Lanes::Vector;
  static constexpr uint32_t kParts = Walk::kParts;
  using Set = Vector[kParts];
  static constexpr size_t kWidth = Lanes::kWidth;

  static constexpr size_t kMostInRegisters = kWidth > 1 ? 2 * kWidth : 0;

  enum class Kind { kPlain, kDetour, kWild };
  struct Prefix {
    Vector base, rank, step, extra;
    Set used, candidates;
  };

  uint32_t* cells() const { return queue_.trail.cell + (LeavesTrail ? first_ : 0); }

  // Each queued prefix is sure to take a step, so all kernels give up on the same boards.
  bool has_room(size_t steps) const { return first_ + steps + queued_ <= kMaxSteps; }

  void start(size_t count) {
    for (size_t i = 0; i < count; i += kWidth) {
      for (uint32_t part = 0; part < kParts; ++part)
        Lanes::store(queue_.steps.used[part] + i, Walk::start(Lanes::load(cells() + i), part));
      if constexpr (LeavesTrail) Lanes::store(queue_.trail.parent + i, Lanes::splat(kNoStep));
    }
  }

  // Records the steps that end a word, and queues those that have a candidate. Gives the count of
  // detours.
  template <bool HasDetours, bool HasQu>
  size_t follow_edges(size_t count, bool is_trusted) {
    auto& steps = queue_.steps;
    const EdgeFields<Lanes> fields(edges_);
    size_t detours = 0;
    for (size_t i = 0; i < count; i += kWidth) {
      Vector low, high;
      Lanes::load_halves(steps.edge + i, low, high);
      const Vector cell = Lanes::load(cells() + i);
      Prefix prefix;
      prefix.extra = low;
      prefix.base = fields.base(high);
      prefix.rank = fields.extended(Lanes::load(steps.rank + i), low, high);
      if constexpr (HasQu) prefix.rank = prefix.rank + walk_.more_length(queue_, i, cell);
      prefix.step = Lanes::indices() + Lanes::splat(static_cast<uint32_t>(first_ + i));

      // Two sign bits: the edge ends a word, and the word is long enough.
      const auto words = Lanes::negative(fields.ends_word(low) & prefix.rank);
      Lanes::append(queue_.found + found_, prefix.rank, words);
      if constexpr (LeavesTrail) Lanes::append(queue_.found_step + found_, prefix.step, words);
      found_ += words.count;

      for (uint32_t part = 0; part < kParts; ++part)
        prefix.used[part] = Lanes::load(steps.used[part] + i);
      Prefix detour = prefix;
      walk_.template find_candidates<HasDetours>(queue_, i, low, cell, prefix.used, is_trusted,
                                                 prefix.candidates, detour.candidates);
      queued_ += append<Kind::kPlain>(queue_.prefixes, queued_, prefix);
      if (HasDetours && Lanes::nonzero(Walk::any(detour.candidates)).count > 0)
        detours += append<Kind::kDetour>(queue_.detours, detours, detour);
    }
    return detours;
  }

  // Queues each detour on each of its wild tiles, once for each letter that a symbol may stand for.
  void queue_wild_tiles(size_t count) {
    end_with_no_candidates(queue_.detours, count);
    for (size_t i = 0; i < count; i += kWidth) {
      Prefix detour = load<Kind::kDetour>(queue_.detours, i);
      for (Vector any = Walk::any(detour.candidates); Lanes::nonzero(any).count > 0;
           any = Walk::any(detour.candidates)) {
        const Vector symbols = Lanes::if_negative(any | -any, detour.extra, Lanes::splat(0));
        Prefix wild = detour;
        Vector unused;
        const Vector cell = walk_.take(detour.candidates, detour.used, wild.used, unused);
        for (uint32_t layer = 0; edges_.layers[layer] != 0 && has_room(0); ++layer) {
          wild.candidates[0] = symbols & Lanes::splat(edges_.layers[layer]);
          wild.extra = cell | Lanes::splat(layer * edges_.symbol_count << 24);
          queued_ += append<Kind::kWild>(queue_.prefixes, queued_, wild);
        }
      }
    }
  }

  // Empties the queue into the level's steps after the first `steps`, and gives their new count.
  template <Kind kind>
  size_t take_steps(size_t steps) {
    // A round steps from each prefix onto one candidate, and requeues it in place if it has more.
    while (queued_ > kMostInRegisters && has_room(steps)) {
      const size_t count = queued_;
      end_with_no_candidates(queue_.prefixes, count);
      queued_ = 0;
      for (size_t i = 0; i < count; i += kWidth) {
        Prefix prefix = load<kind>(queue_.prefixes, i);
        take_step<kind>(prefix, steps + i,
                        [](uint32_t* to, Vector value) { Lanes::store(to, value); });
        queued_ += append<kind>(queue_.prefixes, queued_, prefix);
      }
      steps += count;
    }
    if (!has_room(steps)) return steps;

    // The last few prefixes stay in registers, since a load that follows an append waits for it.
    end_with_no_candidates(queue_.prefixes, queued_);
    for (size_t i = 0; i < queued_; i += kWidth) {
      Prefix prefix = load<kind>(queue_.prefixes, i);
      auto kept = with_candidates<kind>(prefix);
      do {
        take_step<kind>(prefix, steps,
                        [&](uint32_t* to, Vector value) { Lanes::append(to, value, kept); });
        steps += kept.count;
        kept = with_candidates<kind>(prefix);
      } while (kept.count > 0);
    }
    queued_ = 0;
    return steps;
  }

  template <Kind kind>
  void take_step(Prefix& prefix, size_t at, const auto& write) {
    Vector cell, letter;
    Prefix longer = prefix;
    if constexpr (kind == Kind::kWild) {
      const Vector symbol = prefix.candidates[0] & -prefix.candidates[0];
      prefix.candidates[0] = prefix.candidates[0] ^ symbol;
      cell = prefix.extra & Lanes::splat(0xFFFFFF);
      letter = Lanes::position(symbol) + (prefix.extra >> 24);
      if constexpr (LeavesTrail) write(queue_.trail.reading + first_ + at, letter);
    } else {
      cell = walk_.take(prefix.candidates, prefix.used, longer.used, letter);
    }
    write(cells() + at, cell);
    write(queue_.steps.slot + at, prefix.base + letter);
    write(queue_.steps.rank + at, prefix.rank);
    for (uint32_t part = 0; part < kParts; ++part)
      write(queue_.steps.used[part] + at, longer.used[part]);
    if constexpr (LeavesTrail) write(queue_.trail.parent + first_ + at, prefix.step);
  }

  static void end_with_no_candidates(Queue::Prefixes& prefixes, size_t count) {
    for (uint32_t part = 0; part < kParts; ++part)
      Lanes::store(prefixes.candidates[part] + count, Lanes::splat(0));
  }

  template <Kind kind>
  static auto with_candidates(const Prefix& prefix) {
    return Lanes::nonzero(kind == Kind::kWild ? prefix.candidates[0]
                                              : Walk::any(prefix.candidates));
  }

  // Calls `take(array, vector)` for each field that a kind of prefix has.
  template <Kind kind>
  static void for_each_field(Queue::Prefixes& arrays, Prefix& prefix, const auto& take) {
    take(arrays.base, prefix.base);
    take(arrays.rank, prefix.rank);
    for (uint32_t part = 0; part < kParts; ++part) {
      take(arrays.used[part], prefix.used[part]);
      if (kind != Kind::kWild || part == 0) take(arrays.candidates[part], prefix.candidates[part]);
    }
    if (kind == Kind::kDetour || LeavesTrail) take(arrays.step, prefix.step);
    if (kind != Kind::kPlain) take(arrays.extra, prefix.extra);
  }

  template <Kind kind>
  static Prefix load(Queue::Prefixes& from, size_t at) {
    Prefix prefix{};
    for_each_field<kind>(from, prefix, [&](const uint32_t* array, Vector& field) {
      field = Lanes::load(array + at);
    });
    return prefix;
  }

  // Appends the lanes that have a candidate, and gives their count.
  template <Kind kind>
  static size_t append(Queue::Prefixes& to, size_t at, Prefix prefix) {
    const auto kept = with_candidates<kind>(prefix);
    for_each_field<kind>(
        to, prefix, [&](uint32_t* array, Vector field) { Lanes::append(array + at, field, kept); });
    return kept.count;
  }

  const PackedEdges edges_;
  const Walk& walk_;
  Queue& queue_;
  size_t first_ = 0;  // the number of the level's first step
  size_t queued_ = 0;
  size_t found_ = 0;
};

// Everything is inlined into this, so that the search's members can live in registers.
template <class Lanes, class Walk, bool LeavesTrail, class Layout>
BOGGLE_FLATTEN bool search_flat(const PackedEdges& edges, const Layout& board, Queue& queue,
                                uint32_t starts) {
  const Walk walk(edges, board);
  return QueueSearch<Lanes, Walk, LeavesTrail>(edges, walk, queue).run(starts);
}

}  // namespace boggle

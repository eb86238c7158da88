#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "kernel/gather.hpp"
#include "kernel/kernel.hpp"

namespace boggle {

// What GraphWalk does, on Surroundings. Nothing that a step carries grows with the board.
template <class Lanes>
class WindowWalk {
 public:
  static constexpr uint32_t kParts = 2;
  using Vector = typename Lanes::Vector;
  using Set = Vector[kParts];

  WindowWalk(const PackedEdges& edges, const Surroundings& board)
      : board_(board), symbol_bits_((1u << edges.symbol_count) - 1) {}

  static Vector start(Vector, uint32_t part) { return Lanes::splat(part == 0 ? 1 << kOwnBit : 0); }
  static Vector any(const Set& candidates) { return candidates[0]; }
  bool has_detours(bool is_trusted) const { return board_.has_specials || !is_trusted; }
  static bool has_qu() { return true; }
  bool detours_are_wild(bool is_trusted) const { return is_trusted && board_.specials_are_wild; }

  void load_edges(const uint64_t* slots, Queue& queue, const uint32_t* places, size_t count) const {
    auto& steps = queue.steps;
    gather<Lanes>(board_.records, places, count, steps.record);
    for (size_t i = 0; i < count; i += Lanes::kWidth) {
      Set record;
      Lanes::load_halves(steps.record + i, record[0], record[1]);
      Lanes::store(steps.slot + i, Lanes::load(steps.slot + i) + (record[1] >> 24));
    }
    gather<Lanes>(slots, steps.slot, count, steps.edge);
  }

  static Vector more_length(const Queue& queue, size_t i, Vector) {
    Set record;
    Lanes::load_halves(queue.steps.record + i, record[0], record[1]);
    return record[0] & Lanes::splat(1 << kLengthShift);
  }

  template <bool HasDetours>
  void find_candidates(const Queue& queue, size_t i, Vector low, Vector place, const Set& used,
                       bool is_trusted, Set& plain, Set& detours) const {
    Set record;
    Lanes::load_halves(queue.steps.record + i, record[0], record[1]);
    // Negating sets the bit of kAnySymbol, unless there is no symbol at all.
    Vector symbols = low & Lanes::splat(symbol_bits_);
    symbols = symbols | (-symbols & Lanes::splat(1u << kAnySymbol));
    const Vector fitting = [&]<size_t... Each>(std::index_sequence<Each...>) {
      return (fits<kSymbolFields[Each], kWindowBits[Each]>(symbols, record) | ...);
    }(std::make_index_sequence<8>());

    plain[0] = fitting & ~(HasDetours ? used[0] | record[1] : used[0]);
    detours[0] = (fitting ^ plain[0]) & ~(used[0] & Lanes::splat(is_trusted ? ~0u : 0));
    plain[1] = detours[1] = place;
  }

  Vector take(Set& candidates, const Set& used, Set& now_used, Vector& letter) const {
    const Vector taken = candidates[0] & -candidates[0];
    candidates[0] = candidates[0] ^ taken;
    const Vector bit = Lanes::position(taken), rest = bit ^ Lanes::splat(31);
    // The window turns left by kOwnBit, and then right by the bit.
    const Vector low = used[0] << kOwnBit | used[1] >> (32 - kOwnBit),
                 high = used[1] << kOwnBit | used[0] >> (32 - kOwnBit);
    now_used[0] = low >> bit | (high + high) << rest | Lanes::splat(1 << kOwnBit);
    now_used[1] = high >> bit | (low + low) << rest;
    letter = Lanes::splat(0);  // `load_edges` adds it

    // Each row of the window is eight bits.
    const auto row = [&](uint32_t number) {
      return Lanes::splat((number - 1) * (board_.width - 8) - kOwnBit);
    };
    return candidates[1] + bit +
           Lanes::if_negative(bit << 27, row(2), Lanes::if_negative(bit << 28, row(1), row(0)));
  }

 private:
  template <uint32_t Field, uint32_t Bit>
  static Vector fits(Vector symbols, const Set& record) {
    return (symbols << (record[Field / 32] >> Field % 32 & Lanes::splat(31))) >> 31 << Bit;
  }

  const Surroundings board_;
  const uint32_t symbol_bits_;
};

}  // namespace boggle

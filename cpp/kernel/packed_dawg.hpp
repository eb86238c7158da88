#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/grid.hpp"
#include "kernel/kernel.hpp"
#include "words/dawg.hpp"

namespace boggle {

// A Dawg laid out for the kernels, where a step costs one load: see PackedEdges.
//
// An edge has room for 24 symbols, or fewer in a very large list. Rare letters share one, so any
// alphabet fits: the price is a step onto an empty slot when the board has the other letter.
class PackedDawg {
 public:
  explicit PackedDawg(const Dawg& dawg);

  // True only if the slots would take gigabytes.
  bool empty() const { return slots_.empty(); }
  PackedEdges edges() const { return {slots_.data(), symbol_count_, base_bits_, layers_.data()}; }

  // A tile that is one step for a kernel: a letter, a hole, or Qu, which has edges of its own.
  struct Plain {
    // The root's rank offsets are the largest by far, so they are kept here and not in its edges.
    WordRank first_rank = 0;
    uint8_t number = kEmptySlot;
    Symbol symbol = kHoleSymbol;
  };
  bool is_plain(Grid::Tile tile) const { return tile <= last_plain_; }
  bool specials_are_wild(const Grid& grid) const {
    return is_plain(Grid::kQu) && !grid.has_long_tiles();
  }
  const Plain& plain(Grid::Tile tile) const { return plain_[tile]; }
  Symbol symbol(Letter letter) const { return plain_[letter].symbol; }

  // kEmptySlot if there is no such edge.
  uint32_t slot_after(uint64_t edge, Letter letter) const {
    // With no branch, since no processor could predict it.
    const auto has_it = static_cast<uint32_t>(0 - (edge >> symbol(letter) & 1));
    return kEmptySlot ^ (has_it & (kEmptySlot ^ (base(edge) + plain_[letter].number)));
  }
  uint64_t edge_to_root() const { return (1u << symbol_count_) - 1; }
  uint32_t base(uint64_t edge) const { return static_cast<uint32_t>(edge >> (64 - base_bits_)); }
  bool ends_word(uint64_t edge) const { return edge >> symbol_count_ & 1; }
  WordRank rank_offset(uint64_t edge) const {
    return static_cast<WordRank>(edge << base_bits_ >> base_bits_ >> (symbol_count_ + 1));
  }

  Letter letter_of_number(uint32_t number) const { return letters_[number]; }

 private:
  void choose_symbols(const Dawg& dawg);
  std::vector<uint32_t> symbol_masks(const Dawg& dawg) const;
  std::vector<uint32_t> place_nodes(const Dawg& dawg, const std::vector<uint32_t>& masks) const;
  void write_edges(const Dawg& dawg, const std::vector<uint32_t>& masks,
                   const std::vector<uint32_t>& bases, size_t slot_count);

  Column<uint64_t> slots_;
  uint32_t symbol_count_ = 0;
  uint32_t base_bits_ = 0;
  std::array<Plain, Grid::kQu + 1> plain_;
  Grid::Tile last_plain_ = kNoLetter;       // if the alphabet leaves no number for Qu
  std::array<Letter, kEmptySlot> letters_;  // by number
  std::vector<uint32_t> layers_;
};

}  // namespace boggle

#pragma once

// The fields of a `Tagged` prefix, for code that is built with no vector flag.

#include <cstdint>

#include "boggle/words.hpp"
#include "kernel/kernel.hpp"

namespace boggle {

// The empty prefix on one of the boards of a graph.
constexpr Tagged empty_prefix(uint32_t min_length, uint32_t board = 0, uint32_t word_count = 0) {
  return (64 - min_length) << kLengthShift | board << kBoardShift | board * word_count;
}

constexpr Tagged one_letter_longer(Tagged prefix, WordRank offset) {
  return prefix + offset + (1 << kLengthShift);
}

// On the second board, this is past the ranks of the first.
constexpr WordRank rank_of(Tagged prefix) { return prefix % (1 << kBoardShift); }
constexpr uint32_t board_of(Tagged prefix) { return prefix >> kBoardShift & 1; }
// Of a word that is long enough: by how many letters it passes the shortest.
constexpr uint32_t extra_length_of(Tagged word) { return (word >> kLengthShift) - 64; }

// Whether the ranks of two boards fit.
constexpr bool can_pair(size_t word_count) { return word_count * kMaxBoards <= 1 << kBoardShift; }

}  // namespace boggle

#pragma once

// Counts each word once however many paths spell it, by stamping it with its search's number.

#include <cstddef>
#include <cstdint>

#include "kernel/kernel.hpp"

namespace boggle {

template <class Lanes>
void count_words(Queue& queue, uint8_t* stamps, uint8_t stamp, Tagged empty_prefix,
                 WordCounts& counts) {
  // The one scalar pass does as little as it can. It runs over the end, onto the last find again.
  constexpr size_t kUnrolled = 8;
  const size_t count = queue.found_count;
  for (size_t i = 0; count > 0 && i < kUnrolled; ++i)
    queue.found[count + i] = queue.found[count - 1];
  for (size_t i = 0; i < count; i += kUnrolled) {
    for (size_t j = 0; j < kUnrolled; ++j) {
      uint8_t& own = stamps[queue.found[i + j] % (1 << kBoardShift)];
      const uint32_t earlier = own;
      own = stamp;
      queue.earlier_stamp[i + j] = earlier;
    }
  }

  // A level's words have a letter for each tile, but for the few that have a long tile.
  Tagged* const longer = queue.steps.rank;
  uint32_t longer_count = 0;
  Tagged usual = empty_prefix;
  for (uint32_t level = 0, first = 0; level < queue.level_count; ++level) {
    usual += 1 << kLengthShift;
    const uint32_t last = queue.found_by_level[level];
    uint32_t on_either = 0, on_second = 0;
    for (uint32_t i = first; i < last; i += Lanes::kWidth) {
      // Two sign bits: the find is of this level, and it is its word's first.
      const auto is_new = (Lanes::indices() + Lanes::splat(i - last)) &
                          (Lanes::load(queue.earlier_stamp + i) + Lanes::splat(0u - stamp));
      const auto word = Lanes::load(queue.found + i);
      const auto is_usual = word + Lanes::splat(0u - usual - (1 << kLengthShift));
      on_either += Lanes::negative(is_new & is_usual).count;
      on_second += Lanes::negative(is_new & is_usual & word << (31 - kBoardShift)).count;
      if (const auto odd = Lanes::negative(is_new & ~is_usual); odd.count > 0) {
        Lanes::append(longer + longer_count, word, odd);
        longer_count += odd.count;
      }
    }
    counts.by_tag[usual >> kBoardShift] = on_either - on_second;
    counts.by_tag[(usual >> kBoardShift) + 1] = on_second;
    first = last;
  }
  for (size_t i = 0; i < longer_count; ++i) {
    ++counts.by_tag[longer[i] >> kBoardShift];
    usual = longer[i] > usual ? longer[i] : usual;
  }
  counts.longest = usual;
}

}  // namespace boggle

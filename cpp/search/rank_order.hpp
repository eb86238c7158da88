#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "boggle/words.hpp"
#include "words/dawg.hpp"

namespace boggle {

// Puts finds in the order of their ranks, and leaves those of one rank in the order that they came.
// It is a radix sort, because a comparison sort spends most of its time on mispredictions.
class RankOrder {
 public:
  struct Find {
    WordRank rank;  // its highest byte is passed over
    uint32_t index;
  };

  std::span<Find> sort(uint32_t count, size_t word_count, const auto& rank_at) {
    finds_.resize(count);
    spare_.resize(count);
    Find* const finds = finds_.data();
    for (uint32_t index = 0; index < count; ++index) finds[index] = {rank_at(index), index};
    word_count <= 1 << 18   ? sort_by_digits<6>()
    : word_count <= 1 << 21 ? sort_by_digits<7>()
                            : sort_by_digits<8>();
    return finds_;
  }

 private:
  static constexpr uint32_t kPasses = 3;

  static_assert(kMaxWords <= 1 << kPasses * 8);

  template <uint32_t DigitBits>
  void sort_by_digits() {
    const auto digit = [](Find find, uint32_t pass) {
      return find.rank >> DigitBits * pass & ((1 << DigitBits) - 1);
    };
    std::array<std::array<uint32_t, kPasses + 1>, 1 << DigitBits> starts{};
    for (const Find find : finds_) {
      for (uint32_t pass = 0; pass < kPasses; ++pass) ++starts[digit(find, pass)][pass];
    }
    // The passes' counts lie side by side, with one to spare, so that this is a vector's work.
    std::array<uint32_t, kPasses + 1> totals{};
    for (auto& start : starts) {
      const auto counts = std::exchange(start, totals);
      for (uint32_t pass = 0; pass <= kPasses; ++pass) totals[pass] += counts[pass];
    }
    for (uint32_t pass = 0; pass < kPasses; ++pass) {
      Find* const sorted = spare_.data();
      for (const Find find : finds_) sorted[starts[digit(find, pass)][pass]++] = find;
      finds_.swap(spare_);
    }
  }

  Column<Find> finds_, spare_;
};

}  // namespace boggle

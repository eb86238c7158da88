#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "board/grid.hpp"
#include "boggle/fault.hpp"
#include "boggle/rules.hpp"
#include "words/alphabet.hpp"

namespace boggle {

// A word on a board: each of its letters, and the cell of each. A long tile's cell repeats.
struct SpelledPath {
  std::span<const Letter> letters;
  std::span<const Cell> cells;
};

// Counts one more word.
inline void add_to(Summary& summary, uint32_t length, uint32_t points) {
  summary.score += points;
  ++summary.word_count;
  summary.longest = std::max<int64_t>(summary.longest, length);
  summary.most_points = std::max<int64_t>(summary.most_points, points);
}

// What a word earns. Points past kMaxPoints all come out as kTooManyPoints.
class Scoring {
 public:
  static constexpr uint32_t kTooManyPoints = kMaxPoints + 1;
  using ByLength = std::array<uint32_t, kMaxWordLength + 1>;

  Scoring(const Rules& rules, const Alphabet& alphabet);

  static Fault too_many_points();

  uint32_t min_length() const { return min_length_; }
  uint32_t max_length() const { return max_length_; }
  bool counts(size_t length) const { return length >= min_length_ && length <= max_length_; }
  uint32_t for_length(size_t length) const { return by_length_[std::min(length, kMaxWordLength)]; }

  uint32_t most_by_length() const { return most_by_length_; }

  // Whether every word on a board earns just `for_length`.
  bool goes_by_length(const Grid& grid) const {
    return !has_letter_points_ && !has_word_bonus(grid);
  }
  // Whether two paths of one word may earn differently.
  bool depends_on_path(const Grid& grid) const;
  // By length: points that no path on the board can pass.
  ByLength ceilings(const Grid& grid) const;

  uint32_t points(const Grid& grid, const SpelledPath& path) const;

  // The same in parts, for a search that adds up a path as it goes.
  struct Worth {
    uint32_t of_tiles = 0;
    uint32_t factor = 1;  // of the word

    Worth operator+(Worth more) const {
      return {capped(of_tiles + more.of_tiles), capped(uint64_t{factor} * more.factor)};
    }
  };
  Worth worth(const Grid& grid, Cell cell, std::span<const Letter> reading) const;
  uint32_t total(Worth worth, size_t length) const {
    const uint64_t by_length = for_length(length);
    return capped(has_letter_points_ ? uint64_t{worth.of_tiles} * worth.factor + by_length
                                     : by_length * worth.factor);
  }

 private:
  static bool has_word_bonus(const Grid& grid) {
    return std::ranges::any_of(grid.bonuses(), [](Bonus bonus) { return bonus.word_factor() > 1; });
  }
  static constexpr uint32_t capped(uint64_t points) {
    return static_cast<uint32_t>(std::min<uint64_t>(points, kTooManyPoints));
  }

  uint32_t min_length_, max_length_;
  ByLength by_length_;
  uint32_t most_by_length_;
  bool has_letter_points_;
  std::vector<uint32_t> of_letter_;
  std::vector<std::pair<std::vector<Letter>, uint32_t>> of_long_reading_;
};

}  // namespace boggle

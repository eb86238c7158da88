#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "found_words.hpp"
#include "grid.hpp"
#include "kernels/kernel.hpp"
#include "lexicon.hpp"
#include "poll.hpp"

namespace boggle {

// What a board's words come to.
struct Tally {
  int64_t score = 0;
  int64_t word_count = 0;
  int64_t longest = 0;
  bool operator==(const Tally&) const = default;
};

// By length; at most a million.
using PointsTable = std::array<uint32_t, kMaxWordLength + 1>;

// Scores boards with one dictionary and one set of rules. Threads may share it.
class Solver {
 public:
  Solver(std::shared_ptr<const Lexicon> lexicon, uint32_t min_length, const PointsTable& points,
         KernelFunction* kernel);

  const Lexicon& lexicon() const { return *lexicon_; }
  uint32_t points(size_t length) const { return points_[length]; }

  // Runs the kernel, which takes under a few milliseconds, on boards whose `cells_needed` fit a
  // CellGraph. Returns false if it gave up, and `find_words` must then do the work.
  bool tally_with_kernel(std::span<const Grid* const> grids, Tally* tallies) const;
  // The same for any one board.
  bool tally_with_kernel(const Grid& grid, Tally& tally) const;

  FoundWords find_words(const Grid& grid, const Poll& poll) const;
  Tally tally(const FoundWords& found) const;

 private:
  std::shared_ptr<const Lexicon> lexicon_;
  uint32_t min_length_;
  PointsTable points_;
  KernelFunction* kernel_;
};

}  // namespace boggle

#pragma once

#include <array>
#include <memory>
#include <optional>

#include "base/borrowed.hpp"
#include "board/grid.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "engine/kernel_finds.hpp"
#include "engine/lexicon.hpp"
#include "search/depth_first.hpp"
#include "search/kernel_search.hpp"
#include "search/scoring.hpp"

namespace boggle {

// What a Solver is made of. It never changes.
struct SearchSetup {
  std::shared_ptr<const Lexicon> lexicon;
  Rules rules;
  Scoring scoring;
  const Kernel* kernel;
};

// A fault if a word earns too much.
inline Result<Summary> checked(const Summary& summary) {
  if (summary.most_points > kMaxPoints) return Scoring::too_many_points();
  return summary;
}

// Chooses and runs the searches of one thread. Each takes over what the one before it cannot do:
//   the queue search  any board, from each start whose paths are few enough to try them all
//   word by word      the rest of a small board, within its Budget
//   depth first       the rest of any other, within its Budget
class Searcher {
 public:
  using Grids = std::span<const Grid* const>;

  Searcher(const SearchSetup& setup, const Poll& poll) : setup_(setup), poll_(poll) {}

  // A board in the dictionary's letters, which lasts until this is next called for the same slot.
  const Grid& grid_of(const Board& board, size_t slot = 0);

  // `counts_by_rank`, if given, gains one for each word.
  Result<Summary> summarize(const Grid& grid, int64_t* counts_by_rank = nullptr);
  // Appends the words.
  Result<Summary> list(const Grid& grid, Words& words,
                       const std::optional<PathFilter>& filter = {});

  // Two boards in one search fill the kernel's lanes better. If these give false, each board must
  // be taken alone.
  bool fits_a_pair(const Grid& grid) const;
  bool summarize_together(Grids grids, std::span<Summary> summaries, int64_t* counts_by_rank);
  bool list_together(Grids grids, std::span<Summary> summaries, Words& words);

  // Whether a board is sure to have an answer.
  bool cannot_fail(const Grid& grid) const;

 private:
  struct Memory {
    std::array<Grid, kMaxBoards> grids;
    KernelFinds finds;
    WordCollector words;
    KernelSearch search;
  };

  bool fits_one_search(const Grid& grid) const;
  KernelSearch::Setup kernel_setup() const;
  SearchedGraph searched(Grids grids, std::span<Summary> summaries) const;
  MaybeFault collect(const Grid& grid, bool keeps_paths,
                     const std::optional<PathFilter>& filter = {});

  const SearchSetup& setup_;
  const Poll& poll_;
  Borrowed<Memory> memory_;
};

}  // namespace boggle

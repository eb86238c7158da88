#include "solver.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cell_graph.hpp"
#include "depth_first.hpp"

namespace boggle {
namespace {

// Counts each word once however many paths spell it, by stamping its rank with the board's number.
class WordCounter {
 public:
  Tally tally(std::span<const Tagged> found, const PointsTable& points, size_t rank_count) {
    if (++stamp_ == 0 || stamps_.size() < rank_count) {
      stamps_.assign(std::max(rank_count, stamps_.size()), 0);
      stamp_ = 1;
    }
    uint8_t* const stamps = stamps_.data();
    const uint8_t stamp = stamp_;
    int64_t score = 0, word_count = 0;
    Tagged highest = 0;
    for (const Tagged word : found) {
      const int64_t is_new = std::exchange(stamps[word % (1 << kLengthShift)], stamp) != stamp;
      score += points[word >> kLengthShift] & -is_new;
      word_count += is_new;
      highest = std::max(highest, word);
    }
    return {score, word_count, highest >> kLengthShift};
  }

 private:
  std::vector<uint8_t> stamps_;
  uint8_t stamp_ = 0;
};

struct Workspace {
  CellGraphWriter writer;
  WordCounter counter;
  Queue queue;
};

Workspace& this_threads_workspace() {
  // The queue is left unset, so that only the pages in use take memory.
  thread_local const std::unique_ptr<Workspace> workspace(new Workspace);
  return *workspace;
}

}  // namespace

Solver::Solver(std::shared_ptr<const Lexicon> lexicon, uint32_t min_length,
               const PointsTable& points, KernelFunction* kernel)
    : lexicon_(std::move(lexicon)),
      min_length_(std::clamp<uint32_t>(min_length, 1, kMaxWordLength + 1)),
      points_(points),
      kernel_(kernel) {}

bool Solver::tally_with_kernel(std::span<const Grid* const> grids, Tally* tallies) const {
  auto& [writer, counter, queue] = this_threads_workspace();
  writer.clear();
  for (const Grid* grid : grids) writer.add(*grid, lexicon_->packed);
  if (!kernel_(lexicon_->packed.edges(), writer.graph(), min_length_, queue)) return false;
  for (size_t board = 0; board < grids.size(); ++board) {
    tallies[board] = counter.tally({queue.found[board], queue.found_count[board]}, points_,
                                   lexicon_->dawg.word_count());
  }
  return true;
}

bool Solver::tally_with_kernel(const Grid& grid, Tally& tally) const {
  const Grid* const grids[] = {&grid};
  return cells_needed(grid, lexicon_->packed) <= kMaxCells && tally_with_kernel(grids, &tally);
}

FoundWords Solver::find_words(const Grid& grid, const Poll& poll) const {
  return search_depth_first(lexicon_->dawg, grid, {.min_length = min_length_}, poll);
}

Tally Solver::tally(const FoundWords& found) const {
  Tally tally;
  for (const FoundWords::Word& word : found.words) {
    tally.score += points_[word.letter_count];
    ++tally.word_count;
    tally.longest = std::max<int64_t>(tally.longest, word.letter_count);
  }
  return tally;
}

}  // namespace boggle

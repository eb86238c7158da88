#include "engine/searcher.hpp"

#include "kernel/tagged.hpp"
#include "search/budget.hpp"
#include "search/word_search.hpp"

namespace boggle {

const Grid& Searcher::grid_of(const Board& board, size_t slot) {
  memory_->grids[slot].assign(board, setup_.lexicon->dawg.alphabet(), setup_.rules.adjacency);
  return memory_->grids[slot];
}

Result<Summary> Searcher::summarize(const Grid& grid, int64_t* counts_by_rank) {
  Summary summary;
  if (fits_one_search(grid) && summarize_together(std::array{&grid}, {&summary, 1}, counts_by_rank))
    return checked(summary);
  if (MaybeFault fault = collect(grid, false)) return *fault;
  if (counts_by_rank) memory_->words.add_one_to_each(counts_by_rank);
  return checked(memory_->words.summary());
}

Result<Summary> Searcher::list(const Grid& grid, Words& words,
                               const std::optional<PathFilter>& filter) {
  if (!filter && cannot_fail(grid) && setup_.lexicon->may_defer_packing()) {
    return list(grid, words, PathFilter{0, grid.size()});
  }
  Summary summary;
  if (!filter && fits_one_search(grid) && list_together(std::array{&grid}, {&summary, 1}, words))
    return checked(summary);
  if (MaybeFault fault = collect(grid, true, filter)) return *fault;
  memory_->words.append_to(words);
  return checked(memory_->words.summary());
}

bool Searcher::fits_a_pair(const Grid& grid) const {
  return grid.size() <= kPairedCells && grid.wild_count() < 2 && fits_one_search(grid) &&
         can_pair(setup_.lexicon->dawg.word_count());
}

bool Searcher::summarize_together(Grids grids, std::span<Summary> summaries,
                                  int64_t* counts_by_rank) {
  const Scoring& scoring = setup_.scoring;
  const bool is_by_length =
      scoring.goes_by_length(*grids.front()) && scoring.goes_by_length(*grids.back());
  const bool can_read = is_by_length || (KernelFinds::can_score_paths(*grids.front()) &&
                                         KernelFinds::can_score_paths(*grids.back()));
  if (!can_read || !memory_->search.search(kernel_setup(), grids, !is_by_length)) return false;
  is_by_length ? memory_->finds.count(searched(grids, summaries), counts_by_rank)
               : memory_->finds.score_paths(searched(grids, summaries), counts_by_rank);
  return true;
}

bool Searcher::list_together(Grids grids, std::span<Summary> summaries, Words& words) {
  const Alphabet& alphabet = setup_.lexicon->dawg.alphabet();
  const bool can_read = KernelFinds::can_list(*grids.front(), alphabet) &&
                        KernelFinds::can_list(*grids.back(), alphabet);
  if (!can_read || !memory_->search.search(kernel_setup(), grids, true)) return false;
  memory_->finds.list(searched(grids, summaries), words);
  return true;
}

bool Searcher::cannot_fail(const Grid& grid) const {
  return grid.size() <= Budget::kAlwaysEnoughTiles && !grid.frame().wraps() &&
         !grid.has_choices() && grid.wild_count() == 0 && setup_.scoring.goes_by_length(grid) &&
         setup_.scoring.most_by_length() <= kMaxPoints;
}

// Each wild tile gives about four times the steps.
bool Searcher::fits_one_search(const Grid& grid) const {
  return grid.size() <= kMaxCells && grid.wild_count() <= 2 && !setup_.lexicon->packed().empty();
}

KernelSearch::Setup Searcher::kernel_setup() const {
  return {setup_.kernel, &setup_.lexicon->packed(), setup_.scoring.min_length(),
          setup_.scoring.max_length(), static_cast<uint32_t>(setup_.lexicon->dawg.word_count())};
}

SearchedGraph Searcher::searched(Grids grids, std::span<Summary> summaries) const {
  return {memory_->search.queue(), *setup_.kernel, grids,
          setup_.lexicon->dawg,    setup_.scoring, summaries};
}

MaybeFault Searcher::collect(const Grid& grid, bool keeps_paths,
                             const std::optional<PathFilter>& filter) {
  const Dawg& dawg = setup_.lexicon->dawg;
  WordCollector& words = memory_->words;
  words.start(dawg, grid, setup_.scoring, keeps_paths);
  poll_();
  PathFilter rest = filter.value_or(PathFilter{0, grid.size()});
  const bool is_mostly_wild = grid.wild_count() > 12 && WordSearch::can_search(grid);
  if (!filter && !is_mostly_wild && !setup_.lexicon->packed().empty())
    rest.first = memory_->search.collect(kernel_setup(), grid, words, poll_);
  if (rest.first == rest.last) return {};
  const bool has_many_paths = (!filter && !cannot_fail(grid)) || grid.wild_count() > 0;
  return has_many_paths && WordSearch::can_search(grid)
             ? search_word_by_word(dawg, grid, setup_.scoring, rest, words, poll_)
             : search_depth_first(dawg, grid, rest, words, poll_);
}

}  // namespace boggle

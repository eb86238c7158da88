#include "engine/searcher.hpp"

#include "kernel/tagged.hpp"
#include "search/budget.hpp"
#include "search/direction_search.hpp"

namespace boggle {
namespace {

Result<Summary> checked(const Summary& summary) {
  if (summary.most_points > kMaxPoints) return Scoring::too_many_points();
  return summary;
}

}  // namespace

const Grid& Searcher::grid_of(const Board& board, size_t slot) {
  memory_->grids[slot].assign(board, setup_.lexicon->dawg.alphabet());
  return memory_->grids[slot];
}

Result<Summary> Searcher::summarize(const Grid& grid, int64_t* counts_by_rank) {
  const bool is_by_length = setup_.scoring.goes_by_length(grid);
  if (fits_the_queue(grid) && run_queue(std::array{&grid}, !is_by_length)) {
    if (!is_by_length) return checked(memory_->finds.summarize(searched(), grid, counts_by_rank));
    Summary summary;
    memory_->finds.count(searched(), {&summary, 1}, counts_by_rank);
    return checked(summary);
  }
  memory_->words.start(setup_.lexicon->dawg, grid, setup_.scoring, false);
  if (MaybeFault fault = collect_without_queue(grid)) return *fault;
  if (counts_by_rank) memory_->words.add_one_to_each(counts_by_rank);
  return checked(memory_->words.summary());
}

Result<Summary> Searcher::list(const Grid& grid, Words& words,
                               const std::optional<PathFilter>& filter) {
  if (!filter && cannot_fail(grid) && setup_.lexicon->may_put_off_packing()) {
    return list(grid, words, PathFilter{0, grid.size()});
  }
  const bool is_queued = !filter && fits_the_queue(grid) && run_queue(std::array{&grid}, true);
  if (is_queued && !grid.has_choices() && !grid.may_cut_words_two_ways()) {
    return checked(memory_->finds.list(searched(), grid, words));
  }
  const Dawg& dawg = setup_.lexicon->dawg;
  memory_->words.start(dawg, grid, setup_.scoring, true);
  MaybeFault fault;
  if (is_queued) {
    KernelFinds::offer(searched(), memory_->words);
  } else if (filter) {
    poll_();
    fault = search_depth_first(dawg, grid, *filter, memory_->words, poll_);
  } else {
    fault = collect_without_queue(grid);
  }
  if (fault) return *fault;
  memory_->words.append_to(words);
  return checked(memory_->words.summary());
}

bool Searcher::fits_a_pair(const Grid& grid) const {
  return grid.letter_count() <= kCellsPerPart / kMaxBoards && fits_the_queue(grid) &&
         setup_.scoring.goes_by_length(grid) && can_pair(setup_.lexicon->dawg.word_count()) &&
         !can_earn_too_much();
}

bool Searcher::summarize_pair(const Grid& first, const Grid& second,
                              std::span<Summary, 2> summaries, int64_t* counts_by_rank) {
  if (!run_queue(std::array{&first, &second}, false)) return false;
  memory_->finds.count(searched(), summaries, counts_by_rank);
  return true;
}

bool Searcher::cannot_fail(const Grid& grid) const {
  return grid.size() <= Budget::kAlwaysEnoughTiles && !grid.has_choices() &&
         setup_.scoring.goes_by_length(grid) && !can_earn_too_much();
}

bool Searcher::can_earn_too_much() const { return setup_.scoring.most_for_a_length() > kMaxPoints; }

bool Searcher::fits_the_queue(const Grid& grid) const {
  return grid.letter_count() <= kMaxCells && !setup_.lexicon->packed().empty();
}

// False if the kernel gave up.
bool Searcher::run_queue(std::span<const Grid* const> grids, bool needs_trail) {
  const PackedDawg& packed = setup_.lexicon->packed();
  const auto word_count = static_cast<uint32_t>(setup_.lexicon->dawg.word_count());
  memory_->graph.start(needs_trail);
  for (uint32_t board = 0; board < grids.size(); ++board) {
    memory_->graph.add(*grids[board], packed,
                       empty_prefix(setup_.scoring.min_length(), board, word_count));
  }
  return setup_.kernel->search_queue(packed.edges(), memory_->graph.graph(), memory_->queue);
}

SearchedQueue Searcher::searched() const {
  return {memory_->queue, *setup_.kernel, memory_->graph, setup_.lexicon->dawg, setup_.scoring};
}

MaybeFault Searcher::collect_without_queue(const Grid& grid) {
  const PackedDawg& packed = setup_.lexicon->packed();
  const uint32_t min_length = setup_.scoring.min_length();
  WordCollector& words = memory_->words;
  poll_();
  const Cell rest = packed.empty()
                        ? 0
                        : search_directions(packed, *setup_.kernel, grid, min_length, words, poll_);
  if (rest == grid.size()) return {};
  return search_depth_first(setup_.lexicon->dawg, grid, {rest, grid.size()}, words, poll_);
}

}  // namespace boggle

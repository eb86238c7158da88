// Many boards at a time.

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "boggle/solver.hpp"
#include "engine/searcher.hpp"
#include "engine/threads.hpp"

namespace boggle {
namespace {

constexpr size_t kMostSummarizedAtOnce = 128;
// Enough for the columns of usual boards to fill huge pages.
constexpr size_t kMostListedAtOnce = 1 << 14;
// Offsets have 32 bits, and one more board adds less than this again.
constexpr size_t kMostTextPerPiece = size_t{1} << 30;

Fault at_index(Fault fault, size_t index) {
  fault.index = index;
  return fault;
}

// Runs `job(searcher, chunk, faults)` on each chunk until one gives false, and gives the faults in
// order.
std::vector<Fault> run_batch(const SearchSetup& setup, const Chunks& chunks, OnFault on_fault,
                             const Poll& poll, const auto& job) {
  setup.lexicon->packed();  // Once, before the threads would each do it.
  std::vector<std::vector<Fault>> by_chunk(chunks.count());
  const ChunkJob run = [&](size_t chunk, const Poll& chunk_poll) {
    Searcher searcher(setup, chunk_poll);
    return job(searcher, chunk, by_chunk[chunk]);
  };
  run_in_chunks(chunks, run, poll);
  std::vector<Fault> faults;
  for (std::vector<Fault>& some : by_chunk) std::ranges::move(some, std::back_inserter(faults));
  std::ranges::sort(faults, {}, &Fault::index);
  if (on_fault == OnFault::kStop && !faults.empty()) faults.resize(1);
  return faults;
}

// Searches the boards of a chunk in order, and in pairs where two fit one search.
// `together(grids, summaries)` and `alone(grid)` are a Searcher's, and `take(index, summary)` gives
// whether to go on.
bool search_in_pairs(Searcher& searcher, const Batch& batch, size_t first, size_t last,
                     const auto& together, const auto& alone, const auto& take) {
  std::array<Board, 2> boards;
  const Grid* waiting = nullptr;
  for (size_t index = first; index < last; ++index) {
    const size_t slot = index % 2;
    const MaybeFault fault = batch.read(index, boards[slot]);
    const Grid* const grid = fault ? nullptr : &searcher.grid_of(boards[slot], slot);
    const bool fits = grid && searcher.fits_a_pair(*grid);
    if (const Grid* const before = std::exchange(waiting, nullptr)) {
      std::array<Summary, 2> pair;
      if (fits && together(std::array{before, grid}, pair)) {
        if (!take(index - 1, checked(pair[0])) || !take(index, checked(pair[1]))) return false;
        continue;
      }
      if (!take(index - 1, alone(*before))) return false;
    }
    if (fits && index + 1 < last) {
      waiting = grid;
    } else if (!take(index, grid ? alone(*grid) : *fault)) {
      return false;
    }
  }
  return true;
}

// Makes room for all of a chunk's words, going by its first few boards, to save copying them as the
// columns grow. Room that is never written takes no memory.
void reserve_by_sample(Solutions& piece, size_t sample, size_t all) {
  constexpr size_t kMostBytes = size_t{1} << 26;
  const auto reserve = [&](auto& column) {
    const size_t expected = column.size() / sample * all;
    column.reserve(std::min(expected + expected / 2, kMostBytes / sizeof column[0]));
  };
  Words& words = piece.words;
  reserve(piece.boards);
  reserve(words.points);
  reserve(words.texts);
  reserve(words.text_offsets);
  reserve(words.paths);
  reserve(words.path_offsets);
}

}  // namespace

std::vector<Fault> Solver::summarize(const Batch& batch, const SummaryColumns& columns,
                                     OnFault on_fault, const Poll& poll) const {
  const Chunks chunks(batch.size, columns.boards_with_word ? 1 : batch.workers,
                      kMostSummarizedAtOnce);
  int64_t* const counts = columns.boards_with_word;
  return run_batch(*setup_, chunks, on_fault, poll,
                   [&](Searcher& searcher, size_t chunk, auto& faults) {
                     return search_in_pairs(
                         searcher, batch, chunks.first(chunk), chunks.last(chunk),
                         [&](Searcher::Grids grids, auto& pair) {
                           return searcher.summarize_together(grids, pair, counts);
                         },
                         [&](const Grid& grid) { return searcher.summarize(grid, counts); },
                         [&](size_t index, const Result<Summary>& result) {
                           const Summary summary = result ? *result : Summary{};
                           columns.score[index] = summary.score;
                           columns.word_count[index] = summary.word_count;
                           columns.longest[index] = summary.longest;
                           if (!result) faults.push_back(at_index(result.fault(), index));
                           return result || on_fault == OnFault::kGoOn;
                         });
                   });
}

MaybeFault Solver::first_fault(const Batch& batch, const Poll& poll) const {
  const Chunks chunks(batch.size, batch.workers, kMostSummarizedAtOnce);
  const auto check_chunk = [&](Searcher& searcher, size_t chunk, std::vector<Fault>& faults) {
    Board board;
    for (size_t index = chunks.first(chunk); index < chunks.last(chunk); ++index) {
      if (MaybeFault fault = batch.read(index, board))
        return faults.push_back(at_index(*fault, index)), false;
      const Grid& grid = searcher.grid_of(board);
      if (searcher.cannot_fail(grid)) continue;
      const Result<Summary> summary = searcher.summarize(grid);
      if (!summary) return faults.push_back(at_index(summary.fault(), index)), false;
    }
    return true;
  };
  const std::vector<Fault> faults = run_batch(*setup_, chunks, OnFault::kStop, poll, check_chunk);
  return faults.empty() ? MaybeFault{} : faults[0];
}

Result<std::vector<Solutions>> Solver::solve(const Batch& batch, const Poll& poll) const {
  constexpr size_t kSample = 16;
  const Chunks chunks(batch.size, batch.workers, kMostListedAtOnce, batch.workers > 1 ? 2 : 1);
  std::vector<std::vector<Solutions>> by_chunk(chunks.count());
  const auto list_chunk = [&](Searcher& searcher, size_t chunk, std::vector<Fault>& faults) {
    const size_t first = chunks.first(chunk), last = chunks.last(chunk);
    std::vector<Solutions>& pieces = by_chunk[chunk];
    const auto room = [&]() -> Words& {
      if (pieces.empty() || pieces.back().words.texts.size() > kMostTextPerPiece)
        pieces.emplace_back();
      return pieces.back().words;
    };
    bool is_deferred = false;
    return search_in_pairs(
        searcher, batch, first, last,
        [&](Searcher::Grids grids, auto& pair) {
          return searcher.list_together(grids, pair, room());
        },
        [&](const Grid& grid) {
          // Threads would each hold most of the dictionary.
          is_deferred =
              batch.most_words && chunk > 0 && (grid.wild_count() > 5 || grid.size() > 10'000);
          return is_deferred ? Summary{} : searcher.list(grid, room());
        },
        [&](size_t index, const Result<Summary>& summary) {
          if (!summary) faults.push_back(at_index(summary.fault(), index));
          if (!summary || is_deferred) return false;
          Solutions& piece = pieces.back();
          piece.summaries.push_back(*summary);
          piece.boards.resize(piece.boards.size() + static_cast<size_t>(summary->word_count),
                              batch.first_number + static_cast<int64_t>(index));
          if (index + 1 == first + kSample) reserve_by_sample(piece, kSample, last - first);
          const bool is_within_a_pair = piece.boards.size() < piece.words.size();
          return !batch.most_words || is_within_a_pair ||
                 piece.boards.size() <= *batch.most_words / chunks.count();
        });
  };
  const std::vector<Fault> faults = run_batch(*setup_, chunks, OnFault::kStop, poll, list_chunk);
  std::vector<Solutions> pieces;
  size_t listed = 0;
  for (size_t chunk = 0; chunk < chunks.count() && listed == chunks.first(chunk); ++chunk) {
    for (Solutions& piece : by_chunk[chunk]) {
      listed += piece.summaries.size();
      if (!piece.summaries.empty()) pieces.push_back(std::move(piece));
    }
  }
  if (!faults.empty() && faults[0].index == listed) return faults[0];
  return pieces;
}

}  // namespace boggle

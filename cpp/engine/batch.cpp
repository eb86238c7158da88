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
constexpr size_t kMostListedAtOnce = 8192;
// Offsets have 32 bits, and one more board adds less than this again.
constexpr size_t kMostTextAPiece = size_t{1} << 30;

Fault at_index(Fault fault, size_t index) {
  fault.index = index;
  return fault;
}

// Runs `job(searcher, chunk, faults)` on each chunk, and gives the faults in order.
std::vector<Fault> run_batch(const SearchSetup& setup, const Chunks& chunks, OnFault on_fault,
                             const Poll& poll, const auto& job) {
  setup.lexicon->packed();  // Once, before the threads would each do it.
  std::vector<std::vector<Fault>> by_chunk(chunks.count());
  const ChunkJob run = [&](size_t chunk, const Poll& chunk_poll) {
    Searcher searcher(setup, chunk_poll);
    job(searcher, chunk, by_chunk[chunk]);
    return by_chunk[chunk].empty() || on_fault == OnFault::kGoOn;
  };
  run_in_chunks(chunks, run, poll);
  std::vector<Fault> faults;
  for (std::vector<Fault>& some : by_chunk) std::ranges::move(some, std::back_inserter(faults));
  std::ranges::sort(faults, {}, &Fault::index);
  if (on_fault == OnFault::kStop && !faults.empty()) faults.resize(1);
  return faults;
}

// Summarises boards in pairs where two fit one search, so one may wait for its partner.
class Pairing {
 public:
  Pairing(Searcher& searcher, const SummaryColumns& columns, std::vector<Fault>& faults)
      : searcher_(searcher), columns_(columns), faults_(faults) {}

  void add(const Batch& batch, size_t index) {
    const size_t slot = waiting_ ? 1 : 0;
    if (MaybeFault fault = batch.read(index, boards_[slot])) return record(index, *fault);
    const Grid& grid = searcher_.grid_of(boards_[slot], slot);
    std::array<Summary, 2> pair;
    if (!searcher_.fits_a_pair(grid)) {
      summarize(index, grid);
    } else if (!waiting_) {
      waiting_ = &grid;
      waiting_index_ = index;
    } else if (searcher_.summarize_pair(*waiting_, grid, pair, columns_.boards_with_word)) {
      write(waiting_index_, pair[0]);
      write(index, pair[1]);
      waiting_ = nullptr;
    } else {
      finish();
      summarize(index, grid);
    }
  }

  void finish() {
    if (waiting_) summarize(waiting_index_, *std::exchange(waiting_, nullptr));
  }

 private:
  void summarize(size_t index, const Grid& grid) {
    const Result<Summary> summary = searcher_.summarize(grid, columns_.boards_with_word);
    summary ? write(index, *summary) : record(index, summary.fault());
  }

  void record(size_t index, const Fault& fault) {
    faults_.push_back(at_index(fault, index));
    write(index, {});
  }

  void write(size_t index, const Summary& summary) const {
    columns_.score[index] = summary.score;
    columns_.word_count[index] = summary.word_count;
    columns_.longest[index] = summary.longest;
  }

  Searcher& searcher_;
  const SummaryColumns columns_;
  std::vector<Fault>& faults_;
  std::array<Board, 2> boards_;
  const Grid* waiting_ = nullptr;
  size_t waiting_index_ = 0;
};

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
  reserve(words.ranks);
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
  return run_batch(*setup_, chunks, on_fault, poll,
                   [&](Searcher& searcher, size_t chunk, auto& faults) {
                     Pairing pairing(searcher, columns, faults);
                     for (size_t index = chunks.first(chunk); index < chunks.last(chunk); ++index) {
                       if (faults.empty() || on_fault == OnFault::kGoOn) pairing.add(batch, index);
                     }
                     pairing.finish();
                   });
}

MaybeFault Solver::vet(const Batch& batch, const Poll& poll) const {
  const Chunks chunks(batch.size, batch.workers, kMostSummarizedAtOnce);
  const auto vet_chunk = [&](Searcher& searcher, size_t chunk, std::vector<Fault>& faults) {
    Board board;
    for (size_t index = chunks.first(chunk); index < chunks.last(chunk); ++index) {
      if (MaybeFault fault = batch.read(index, board))
        return faults.push_back(at_index(*fault, index));
      const Grid& grid = searcher.grid_of(board);
      if (searcher.cannot_fail(grid)) continue;
      const Result<Summary> summary = searcher.summarize(grid);
      if (!summary) return faults.push_back(at_index(summary.fault(), index));
    }
  };
  const std::vector<Fault> faults = run_batch(*setup_, chunks, OnFault::kStop, poll, vet_chunk);
  return faults.empty() ? MaybeFault{} : faults[0];
}

Result<std::vector<Solutions>> Solver::solve(const Batch& batch, const Poll& poll) const {
  constexpr size_t kSample = 16;
  const Chunks chunks(batch.size, batch.workers, kMostListedAtOnce);
  std::vector<std::vector<Solutions>> by_chunk(chunks.count());
  const auto list_chunk = [&](Searcher& searcher, size_t chunk, std::vector<Fault>& faults) {
    const size_t first = chunks.first(chunk), last = chunks.last(chunk);
    std::vector<Solutions>& pieces = by_chunk[chunk];
    Board board;
    for (size_t index = first; index < last; ++index) {
      if (pieces.empty() || pieces.back().words.texts.size() > kMostTextAPiece)
        pieces.emplace_back();
      auto& [words, word_offsets, boards] = pieces.back();
      if (index == first + kSample) reserve_by_sample(pieces.back(), kSample, last - first);
      if (MaybeFault fault = batch.read(index, board))
        return faults.push_back(at_index(*fault, index));
      const Result<Summary> summary = searcher.list(searcher.grid_of(board), words);
      if (!summary) return faults.push_back(at_index(summary.fault(), index));
      word_offsets.push_back(static_cast<int32_t>(words.size()));
      boards.resize(words.size(), batch.first_number + static_cast<int64_t>(index));
    }
  };
  const std::vector<Fault> faults = run_batch(*setup_, chunks, OnFault::kStop, poll, list_chunk);
  if (!faults.empty()) return faults[0];
  std::vector<Solutions> pieces;
  for (std::vector<Solutions>& some : by_chunk) std::ranges::move(some, std::back_inserter(pieces));
  return pieces;
}

}  // namespace boggle

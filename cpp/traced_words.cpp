#include "traced_words.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace boggle {
namespace {

struct Find {
  WordRank rank;
  uint32_t step;
};

// A radix sort, because a comparison sort spends three times as long on mispredictions.
void sort_by_rank(std::vector<Find>& finds) {
  std::vector<Find> sorted(finds.size());
  for (uint32_t shift = 0; shift < kBoardShift; shift += 8) {
    std::array<uint32_t, 256> starts{};
    for (const Find find : finds) ++starts[find.rank >> shift & 255];
    uint32_t total = 0;
    for (uint32_t& start : starts) total += std::exchange(start, total);
    for (const Find find : finds) sorted[starts[find.rank >> shift & 255]++] = find;
    finds.swap(sorted);
  }
}

}  // namespace

FoundWords traced_words(const Queue& queue, uint32_t tile_count) {
  std::vector<Find> finds(queue.found_count);
  for (size_t i = 0; i < finds.size(); ++i) {
    finds[i] = {queue.found[i] % (1 << kBoardShift), queue.trail.found_step[i]};
  }
  sort_by_rank(finds);

  FoundWords found;
  found.words.reserve(finds.size());
  found.cells.reserve(finds.size() * 5);
  for (const Find find : finds) {
    std::array<Cell, kMaxCells> cells;
    auto first = cells.end();
    uint32_t letter_count = 0;
    for (uint32_t step = find.step; step != kNoStep; step = queue.trail.link[step] / kMaxCells) {
      first[-1] = queue.trail.link[step] % kMaxCells;
      first -= first[-1] < tile_count;
      ++letter_count;
    }
    const std::span<const Cell> path(first, cells.end());
    if (!found.words.empty() && found.words.back().rank == find.rank) {
      if (!std::ranges::lexicographical_compare(path, found.path(found.words.back()))) continue;
      found.words.pop_back();
    }
    found.add(find.rank, letter_count, path);
  }
  return found;
}

}  // namespace boggle

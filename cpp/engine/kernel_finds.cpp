#include "engine/kernel_finds.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/hints.hpp"
#include "base/utf8.hpp"
#include "kernel/layouts.hpp"
#include "kernel/tagged.hpp"

namespace boggle {
namespace {

// A path's key has a byte for each of its first cells, from the highest, and then its count of
// cells. So keys sort as the paths do, as far as they go.
constexpr uint32_t kCellsPerKey = 7;
constexpr uint64_t kNoKey = ~uint64_t{0};

constexpr uint32_t kStampUnit = 1 << 20;
static_assert(Scoring::kTooManyPoints < kStampUnit);

// Calls `take(find, cell_count)` for each find. The usual counts are constants, to unroll its loop.
void for_each_find(const Queue& queue, const auto& take) {
  for (uint32_t count = 1, find = 0; count <= queue.level_count; ++count) {
    const auto take_level = [&, end = queue.found_by_level[count - 1]](auto cell_count) {
      for (; find < end; ++find) take(find, cell_count);
    };
    count == 3   ? take_level(std::integral_constant<uint32_t, 3>())
    : count == 4 ? take_level(std::integral_constant<uint32_t, 4>())
    : count == 5 ? take_level(std::integral_constant<uint32_t, 5>())
                 : take_level(count);
  }
}

// Calls `take(cell)` from a find's last cell to its first.
void trace(const Queue& queue, uint32_t find, uint32_t cell_count, const auto& take) {
  for (uint32_t step = queue.found_step[find]; cell_count-- > 0; step = queue.trail.parent[step])
    take(queue.trail.cell[step]);
}

// Calls `take(cell, grid, tile, letters)` with the first reading of each tile that has one.
void for_each_cell(std::span<const Grid* const> grids, const auto& take) {
  for (uint32_t board = 0; board < grids.size(); ++board) {
    const Grid& grid = *grids[board];
    for (Cell tile = 0; tile < grid.size(); ++tile) {
      if (const Letter plain = grid.letter(tile); grid.is_special(tile)) {
        take(board * kPairedCells + tile, grid, tile, grid.letters(grid.readings(tile)[0]));
      } else if (plain != kNoLetter) {
        take(board * kPairedCells + tile, grid, tile, std::span(&plain, 1));
      }
    }
  }
}

}  // namespace

void KernelFinds::count(const SearchedGraph& searched, int64_t* counts_by_rank) {
  const size_t word_count = searched.dawg.word_count(),
               rank_count = word_count * searched.grids.size();
  if (++stamp_ == 0 || stamps_.size() < rank_count) {
    stamps_.assign(std::max(rank_count, stamps_.size()), 0);
    stamp_ = 1;
  }
  Queue& queue = searched.queue;
  const Scoring& scoring = searched.scoring;
  searched.kernel.count_words(queue, stamps_.data(), stamp_, empty_prefix(scoring.min_length()),
                              counts_);
  for (uint32_t find = 0; counts_by_rank && find < queue.found_count; ++find) {
    const Tagged word = queue.found[find];
    counts_by_rank[rank_of(word) - board_of(word) * word_count] +=
        queue.earlier_stamp[find] != stamp_;
  }

  for (uint32_t board = 0; board < searched.grids.size(); ++board) {
    Summary summary;
    int64_t length = scoring.min_length();
    for (uint32_t tag = empty_prefix(0, board) >> kBoardShift;
         tag / 2 <= counts_.longest >> kLengthShift; tag += 2, ++length) {
      const int64_t words = std::exchange(counts_.by_tag[tag], 0),
                    points = scoring.for_length(length);
      const int64_t mask = -int64_t{words > 0};
      summary.score += words * points;
      summary.word_count += words;
      summary.longest = std::max(summary.longest, length & mask);
      summary.most_points = std::max(summary.most_points, points & mask);
    }
    searched.summaries[board] = summary;
  }
}

// Also makes `best_` ready for a new search.
void KernelFinds::find_points(const SearchedGraph& searched) {
  const size_t rank_count = searched.dawg.word_count() * searched.grids.size();
  if ((best_stamp_ += kStampUnit) == 0 || best_.size() < rank_count) {
    best_.assign(std::max(rank_count, best_.size()), 0);
    best_stamp_ = kStampUnit;
  }
  const Queue& queue = searched.queue;
  const Scoring& scoring = searched.scoring;
  // Doubles are exact far past kMaxPoints, and cannot overflow.
  std::array<uint32_t, kMaxCells> of_tiles;
  std::array<double, kMaxCells> factors;
  for_each_cell(searched.grids, [&](uint32_t cell, const Grid& grid, Cell tile, auto letters) {
    const Scoring::Worth worth = scoring.worth(grid, tile, letters);
    of_tiles[cell] = worth.of_tiles;
    factors[cell] = worth.factor;
  });
  points_.resize(queue.found_count);
  for_each_find(queue,
                [&, points = points_.data(), best = best_.data()](uint32_t find, auto cell_count) {
                  const Tagged word = queue.found[find];
                  prefetch(best + rank_of(word));
                  uint32_t sum = 0;
                  double factor = 1;
                  trace(queue, find, cell_count,
                        [&](uint32_t cell) { sum += of_tiles[cell], factor *= factors[cell]; });
                  factor = std::min<double>(factor, Scoring::kTooManyPoints);
                  points[find] = scoring.total({sum, static_cast<uint32_t>(factor)},
                                               scoring.min_length() + extra_length_of(word));
                });
}

void KernelFinds::score_paths(const SearchedGraph& searched, int64_t* counts_by_rank) {
  count(searched, counts_by_rank);
  find_points(searched);
  std::array<int64_t, kMaxBoards> scores{};
  std::array<uint32_t, kMaxBoards> most{};
  const uint32_t stamp = best_stamp_;
  for (uint32_t find = 0, end = searched.queue.found_count; find < end; ++find) {
    const Tagged word = searched.queue.found[find];
    const uint32_t points = points_[find], before = std::max(best_[rank_of(word)], stamp);
    const uint32_t after = best_[rank_of(word)] = std::max(before, stamp + points);
    const uint32_t on_second = 0 - board_of(word);
    scores[0] += (after - before) & ~on_second;
    scores[1] += (after - before) & on_second;
    most = {std::max(most[0], points & ~on_second), std::max(most[1], points & on_second)};
  }
  for (size_t board = 0; board < searched.grids.size(); ++board) {
    searched.summaries[board].score = scores[board];
    searched.summaries[board].most_points = most[board];
  }
}

void KernelFinds::find_keys(const Queue& queue) {
  keys_.resize(queue.found_count);
  for_each_find(queue, [&, keys = keys_.data()](uint32_t find, auto cell_count) {
    uint64_t cells = 0;
    trace(queue, find, cell_count, [&](uint64_t cell) { cells = cell << 56 | cells >> 8; });
    keys[find] = cells >> 8 << 8 | cell_count;
  });
}

std::span<const KernelFinds::Choice> KernelFinds::choose(std::span<const RankOrder::Find> finds) {
  choices_.resize(finds.size() + 1);
  Choice* const first = choices_.data();
  const uint64_t* const keys = keys_.data();
  size_t count = 0;
  uint64_t smallest = 0;
  Tagged latest = 0;
  for (uint32_t at = 0; at < finds.size(); ++at) {
    const auto [word, find] = finds[at];
    const uint64_t is_new = word != std::exchange(latest, word);
    smallest = std::min(smallest | (0 - is_new), keys[find]);
    first[count += is_new] = {smallest, at, word};
  }
  return {first + 1, count};
}

// Writes the smallest best path of a word whose key does not hold it all, and gives its length.
uint32_t KernelFinds::trace_long_word(const Queue& queue, const RankOrder::Find* finds,
                                      Choice choice, uint8_t* cells) const {
  uint32_t count = 0;
  for (uint32_t at = choice.last + 1; at-- > 0 && finds[at].rank == choice.word;) {
    const uint64_t key = keys_[finds[at].index];
    if (key >> 8 != choice.key >> 8) continue;
    const uint32_t length = key % 256;
    std::array<uint8_t, kMaxCells> path;
    uint32_t index = length;
    trace(queue, finds[at].index, length,
          [&](uint32_t cell) { path[--index] = static_cast<uint8_t>(cell); });
    if (count == 0 ||
        std::lexicographical_compare(path.data(), path.data() + length, cells, cells + count))
      std::copy_n(path.data(), count = length, cells);
  }
  return count;
}

void KernelFinds::list(const SearchedGraph& searched, Words& words) {
  const Queue& queue = searched.queue;
  const Scoring& scoring = searched.scoring;
  find_keys(queue);
  const bool is_by_length = scoring.goes_by_length(*searched.grids.front()) &&
                            scoring.goes_by_length(*searched.grids.back());
  if (!is_by_length) {
    score_paths(searched, nullptr);
    for (uint32_t find = 0; find < queue.found_count; ++find)
      keys_[find] |= kNoKey * (best_stamp_ + points_[find] < best_[rank_of(queue.found[find])]);
  }
  const std::span<const RankOrder::Find> finds =
      order_.sort(queue.found_count, searched.dawg.word_count() * searched.grids.size(),
                  [&](uint32_t find) { return queue.found[find]; });
  const std::span<const Choice> choices = choose(finds);

  const size_t first_word = words.size();
  words.resize(first_word + choices.size(), words.texts.size(), words.paths.size());
  cells_.resize(choices.size() * queue.level_count + sizeof(uint64_t));
  int64_t* const points = words.points.data() + first_word;
  int32_t* const path_ends = words.path_offsets.data() + first_word + 1;
  uint8_t* const cells = cells_.data();
  const size_t first_cell = words.paths.size();
  const uint32_t min_length = scoring.min_length();
  size_t index = 0, cell_count = 0;
  for (uint32_t board = 0; board < searched.grids.size(); ++board) {
    Summary summary;
    for (; index < choices.size() && board_of(choices[index].word) == board; ++index) {
      const Choice choice = choices[index];
      std::array<uint8_t, sizeof choice.key> bytes;  // compilers make this one swap
      for (size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = static_cast<uint8_t>(choice.key >> (56 - 8 * i));
      std::memcpy(cells + cell_count, &bytes, sizeof bytes);
      const uint32_t count = choice.key % 256;
      cell_count += count <= kCellsPerKey
                        ? count
                        : trace_long_word(queue, finds.data(), choice, cells + cell_count);
      const uint32_t length = min_length + extra_length_of(choice.word);
      const uint32_t earned =
          is_by_length ? scoring.for_length(length) : best_[rank_of(choice.word)] % kStampUnit;
      points[index] = earned;
      path_ends[index] = static_cast<int32_t>(first_cell + cell_count);
      add_to(summary, length, earned);
    }
    searched.summaries[board] = summary;
  }
  write_tiles(searched, first_word, cell_count, words);
}

// Writes the texts and paths in one run over `cells_`, so that no word's end is mispredicted.
void KernelFinds::write_tiles(const SearchedGraph& searched, size_t first_word, size_t cell_count,
                              Words& words) {
  std::array<Tile, kMaxCells> tiles{};
  std::array<int32_t, kMaxCells> sizes;
  int32_t widest = 0;
  for_each_cell(searched.grids, [&](uint32_t cell, const Grid& grid, Cell tile, auto letters) {
    char* end = tiles[cell].text.data();
    for (const Letter letter : letters)
      end = write_code_point(end, searched.dawg.alphabet().code_point(letter));
    tiles[cell].position = grid.position(tile);
    sizes[cell] = static_cast<int32_t>(end - tiles[cell].text.data());
    widest = std::max(widest, sizes[cell]);
  });

  const size_t first_cell = words.paths.size();
  int32_t text_end = words.text_offsets[first_word];
  words.resize(words.size(), text_end + cell_count * widest + sizeof Tile::text,
               first_cell + cell_count);
  text_ends_.resize(cell_count);
  char* const texts = words.texts.data();
  Position* const path = words.paths.data() + first_cell;
  int32_t* const text_ends = text_ends_.data();
  const uint8_t* const cells = cells_.data();
  int32_t* const text_offsets = words.text_offsets.data();
  const int32_t* const path_offsets = words.path_offsets.data();
  if (widest == 1) {
    for (size_t i = 0; i < cell_count; ++i) {
      const Tile& tile = tiles[cells[i]];
      path[i] = tile.position;
      texts[text_end + i] = tile.text[0];
    }
    for (size_t word = first_word + 1, last = words.size(); word <= last; ++word)
      text_offsets[word] = path_offsets[word] + (text_end - static_cast<int32_t>(first_cell));
  } else {
    for (size_t i = 0; i < cell_count; ++i) {
      const size_t cell = cells[i];
      path[i] = tiles[cell].position;
      std::memcpy(texts + text_end, &tiles[cell].text, sizeof Tile::text);
      text_ends[i] = text_end += sizes[cell];
    }
    for (size_t word = first_word + 1, last = words.size(); word <= last; ++word)
      text_offsets[word] = text_ends[path_offsets[word] - first_cell - 1];
  }
  words.texts.resize(words.text_offsets.back());
}

}  // namespace boggle

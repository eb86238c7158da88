#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.hpp"
#include "kernel/kernel.hpp"
#include "search/rank_order.hpp"
#include "search/scoring.hpp"
#include "words/dawg.hpp"

namespace boggle {

// A search of a CellGraph that has ended, and where each board's summary goes.
struct SearchedGraph {
  Queue& queue;
  const Kernel& kernel;
  std::span<const Grid* const> grids;
  const Dawg& dawg;
  const Scoring& scoring;
  std::span<Summary> summaries;
};

// Reads what the search found, which is a word once for each of its paths. No processor could
// predict whether a word repeats, so nothing here branches on it.
class KernelFinds {
 public:
  // For boards whose points go by length.
  void count(const SearchedGraph& searched, int64_t* counts_by_rank);

  // The rest need the trail.
  static bool can_score_paths(const Grid& grid) { return !grid.has_choices(); }
  void score_paths(const SearchedGraph& searched, int64_t* counts_by_rank);

  static bool can_list(const Grid& grid, const Alphabet& alphabet) {
    return can_score_paths(grid) && grid.wild_count() == 0 &&
           grid.longest_reading() * alphabet.most_bytes_per_letter() <= sizeof Tile::text;
  }
  void list(const SearchedGraph& searched, Words& words);

 private:
  struct Tile {
    Position position;
    std::array<char, 8> text;
  };
  // A word's smallest best path, and where the last of its finds is in their order.
  struct Choice {
    uint64_t key;
    uint32_t last;
    Tagged word;
  };

  void find_points(const SearchedGraph& searched);
  void find_keys(const Queue& queue);
  std::span<const Choice> choose(std::span<const RankOrder::Find> finds);
  uint32_t trace_long_word(const Queue& queue, const RankOrder::Find* finds, Choice choice,
                           uint8_t* cells) const;
  void write_tiles(const SearchedGraph& searched, size_t first_word, size_t cell_count,
                   Words& words);

  // By rank: the number of the latest search that found the word. In `best_`, its points follow.
  std::vector<uint8_t> stamps_;
  std::vector<uint32_t> best_;
  uint8_t stamp_ = 0;
  uint32_t best_stamp_ = 0;
  WordCounts counts_{};

  Column<uint32_t> points_;  // by find
  Column<uint64_t> keys_;    // by find
  RankOrder order_;
  Column<Choice> choices_;
  Column<uint8_t> cells_;      // of the chosen paths, end to end
  Column<int32_t> text_ends_;  // after each of those
};

}  // namespace boggle

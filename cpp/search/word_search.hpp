#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "board/grid.hpp"
#include "search/budget.hpp"
#include "search/depth_first.hpp"
#include "search/scoring.hpp"

namespace boggle {

// Finds the smallest best path of one word after another on a small board, within one Budget. It
// looks ahead to the word's end, so it copes with boards whose prefixes have countless paths.
class WordSearch {
 public:
  static bool can_search(const Grid& grid) { return grid.size() <= 64 && !grid.has_choices(); }

  WordSearch(const Grid& grid, const Scoring& scoring, const PathFilter& filter, const Poll& poll);

  // Gives the cell of each letter, or none if there is no path. The word has up to kMaxWordLength
  // letters.
  Result<std::span<const Cell>> find(std::span<const Letter> word);

 private:
  using TileSet = uint64_t;
  using Worth = Scoring::Worth;

  // By a choice among the first three word bonuses: the most that tiles can be worth on a walk that
  // passes over those. It is negative if no walk does.
  using Sums = std::array<int32_t, 8>;

  struct Visit {
    TileSet used;
    uint32_t last, search;
  };

  TileSet around(TileSet tiles) const;
  void match_tiles();
  void find_tiles_leading_on();
  void sum_walks();
  bool may_earn_more(size_t at, Cell tile, TileSet used, Worth worth, uint32_t most_added) const;
  void extend(size_t at, TileSet next, TileSet used, size_t wilds, Worth worth);
  std::optional<uint32_t> most_to_add(size_t at, TileSet next, TileSet used, size_t wilds,
                                      Worth worth) const;
  bool was_visited(TileSet used, Cell last);

  const Grid& grid_;
  const Scoring& scoring_;
  const Poll& poll_;
  Budget budget_;
  const bool depends_on_path_;

  TileSet starts_ = 0, through_ = 0, wilds_ = 0, long_tiles_ = 0, word_bonuses_ = 0;
  std::array<TileSet, kNoLetter + 1> tiles_of_letter_{};  // that are plain
  std::array<bool, kNoLetter + 1> is_on_a_tile_{};
  std::array<Worth, 64> worths_;
  std::array<uint8_t, 64> lengths_;
  std::vector<std::array<TileSet, 256>> around_;  // by a byte of a set

  std::span<const Letter> word_;
  // By letter of the word: the tiles that are not wild and can be entered there.
  std::array<TileSet, kMaxWordLength> fitting_;
  // By letter, and by how many wild tiles are left: the tiles from which a walk, which may cross
  // itself, spells the rest of the word.
  std::array<std::array<TileSet, 65>, kMaxWordLength> leading_on_;
  std::vector<std::array<Sums, 64>> walk_sums_;  // by letter and tile, once a word proves hard
  std::array<TileSet, 8> bonus_choices_{};
  std::array<Cell, kMaxWordLength> cells_;
  std::vector<Cell> best_;
  uint32_t best_points_;
  uint32_t steps_, search_ = 0;
  std::vector<Visit> visits_;
  // Words that differ only in letters that no tile shows have the same paths.
  std::unordered_map<std::string, std::vector<Cell>> hard_patterns_;
};

// What `search_depth_first` does, for a board that WordSearch can search.
MaybeFault search_word_by_word(const Dawg& dawg, const Grid& grid, const Scoring& scoring,
                               const PathFilter& filter, WordCollector& words, const Poll& poll);

}  // namespace boggle

#pragma once

#include <cstdint>
#include <vector>

#include "board/grid.hpp"
#include "kernel/kernel.hpp"
#include "search/rank_order.hpp"
#include "search/rank_set.hpp"
#include "search/scoring.hpp"
#include "words/dawg.hpp"

namespace boggle {

// A walk from the root of a Dawg.
struct Prefix {
  NodeId node;
  WordRank rank = 0;
  uint32_t length = 0;

  Prefix extended(const Dawg::Edge& edge) const {
    return {edge.target, rank + edge.rank_offset, length + 1};
  }
};

// Whether a search meets each word's paths smallest first.
enum class PathOrder : uint8_t { kSmallestFirst, kAny };

// Keeps the smallest of the best paths that a board's searches meet for each word. A word is
// settled once no later path can replace its own, and searches may then pass it over.
class WordCollector {
 public:
  // Begins a board, keeping its memory. Without `keeps_paths`, it can give only a summary.
  void start(const Dawg& dawg, const Grid& grid, const Scoring& scoring, bool keeps_paths);
  // Lets a word settle on reaching the most that its length can earn, at a cost by the board's
  // size.
  void settle_at_ceilings();

  bool wants(WordRank word) const { return !settled_.contains(word); }
  bool wants_any_from(Prefix prefix) const {
    return prefix.length <= scoring_->max_length() &&
           !settled_.contains_all(prefix.rank, dawg_->node(prefix.node).word_count);
  }

  // If not, `count` may stand in for `offer`.
  bool needs_paths() const { return needs_paths_; }
  void count(std::span<const Tagged> finds);
  // For a word that is wanted.
  void offer(WordRank word, const SpelledPath& path, PathOrder order);

  // Says that all later paths start at later cells, and so are larger.
  void end_starts();
  // For a prefix that is known not to be on the board.
  void rule_out(Prefix prefix) {
    settled_.insert(prefix.rank, dawg_->node(prefix.node).word_count);
  }

  Summary summary() const;
  void add_one_to_each(int64_t* counts_by_rank) const;
  void append_to(Words& words);

 private:
  struct Word {
    WordRank rank;
    uint32_t points;
    uint32_t start;  // in `letters_` and `cells_`
    uint32_t length;
  };

  Word* earlier(WordRank word);

  const Dawg* dawg_;
  const Grid* grid_;
  const Scoring* scoring_;
  bool keeps_paths_, needs_paths_, depends_on_path_;
  Scoring::ByLength ceilings_;
  RankSet settled_, kept_;
  std::vector<WordRank> settling_;
  Column<Word> words_;
  Column<Tagged> counted_;  // the words that need no more than that
  // By rank: an index into `words_`, for the words in `kept_`.
  std::vector<uint32_t> indices_;
  Column<Letter> letters_;
  Column<Cell> cells_;
  RankOrder order_;
};

}  // namespace boggle

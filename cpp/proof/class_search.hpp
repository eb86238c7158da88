#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "boggle/poll.hpp"
#include "proof/term_tree.hpp"
#include "proof/tile_classes.hpp"

namespace boggle {

// A turn or a reflection: for each open cell, the one whose tile it gets.
using CellOrder = std::vector<uint8_t>;

// Searches classes of boards, in parts where they are too large, and leaves out their mirror
// images.
class ClassSearch {
 public:
  // It is given each board that may reach the least score, once and in a fixed order. It returns
  // the least score from then on, which must not fall, or kEndSearch.
  using Scorer = std::function<int64_t(const std::vector<TileId>& tiles)>;

  ClassSearch(const CutWords& words, const Cells& cells, std::span<const CellOrder> symmetries,
              int64_t least_score, size_t most_bytes, Scorer scorer, const Poll& poll)
      : words_(words),
        symmetries_(symmetries),
        least_score_(least_score),
        // A quarter is for terms, half for nodes, at 16 bytes each, and the rest for paths.
        most_terms_(std::min(most_bytes / 64, kMostTerms)),
        scorer_(std::move(scorer)),
        poll_(poll),
        lister_(words, cells, poll),
        tree_(std::min(most_bytes / 32, 2 * kMostTerms)) {}

  void run(const TileClasses& classes, uint64_t number);

 private:
  void search(const BoardClass& boards);
  void search_in_order(const BoardClass& boards);
  int64_t score(std::span<const TileId> board);
  bool is_first_of_its_images(std::span<const TileId> tiles) const;

  const CutWords& words_;
  std::span<const CellOrder> symmetries_;
  int64_t least_score_;
  size_t most_terms_;
  Scorer scorer_;
  const Poll& poll_;

  TermLister lister_;
  TermTree tree_;
  std::vector<TileId> last_scored_;
  std::vector<const CellOrder*> own_symmetries_;  // those that leave the class as it is
};

}  // namespace boggle

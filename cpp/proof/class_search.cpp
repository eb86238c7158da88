#include "proof/class_search.hpp"

#include <algorithm>

namespace boggle {
namespace {

std::array<BoardClass, 2> halves(const BoardClass& boards, BoardClass::const_iterator cell) {
  const auto level = static_cast<size_t>(cell - boards.begin());
  const auto middle = cell->begin() + std::ssize(*cell) / 2;
  std::array parts{boards, boards};
  parts[0][level].assign(cell->begin(), middle);
  parts[1][level].assign(middle, cell->end());
  return parts;
}

}  // namespace

void ClassSearch::run(const TileClasses& classes, uint64_t number) {
  poll_();
  const std::vector<size_t> choices = choices_of_class(classes, number);
  own_symmetries_.clear();
  for (const CellOrder& order : symmetries_) {
    std::vector<size_t> image;
    for (const uint8_t level : order) image.push_back(choices[level]);
    if (image < choices) return;
    if (image == choices && !std::ranges::is_sorted(order)) own_symmetries_.push_back(&order);
  }
  search(boards_of(classes, choices));
}

void ClassSearch::search(const BoardClass& boards) {
  if (least_score_ > words_.total_points) return;
  if (TermFormat::of(boards, words_)) {
    last_scored_.clear();
    return search_in_order(boards);
  }
  const auto widest = std::ranges::max_element(boards, {}, &std::vector<TileId>::size);
  for (const BoardClass& half : halves(boards, widest)) search(half);
}

// Whether the tree fills up depends on the score, so these splits keep the boards' order.
void ClassSearch::search_in_order(const BoardClass& boards) {
  if (least_score_ > words_.total_points) return;
  const auto first = std::ranges::find_if(boards, [](auto& tiles) { return tiles.size() > 1; });
  if (first == boards.end()) {
    std::vector<TileId> board;
    for (const auto& tiles : boards) board.push_back(tiles[0]);
    if (is_first_of_its_images(board)) score(board);
    return;
  }
  const TermFormat format = *TermFormat::of(boards, words_);
  const TermTree::Visitor visitor{[this](auto tiles) { return is_first_of_its_images(tiles); },
                                  [this](auto tiles) { return score(tiles); }};
  if (lister_.find_paths(boards, most_terms_) <= most_terms_) {
    lister_.list(boards, format, tree_.terms);
    if (tree_.search(boards, format, words_.points, least_score_, visitor, poll_)) return;
  }
  for (const BoardClass& half : halves(boards, first)) search_in_order(half);
}

int64_t ClassSearch::score(std::span<const TileId> board) {
  // A tree that filled up has offered some of its halves' boards already.
  if (last_scored_.empty() || std::ranges::lexicographical_compare(last_scored_, board)) {
    last_scored_.assign(board.begin(), board.end());
    least_score_ = scorer_(last_scored_);
  }
  return least_score_;
}

// As far as the tiles so far can tell.
bool ClassSearch::is_first_of_its_images(std::span<const TileId> tiles) const {
  return std::ranges::none_of(own_symmetries_, [&](const CellOrder* order) {
    for (size_t level = 0; level < tiles.size() && (*order)[level] < tiles.size(); ++level) {
      if (tiles[(*order)[level]] != tiles[level]) return tiles[(*order)[level]] < tiles[level];
    }
    return false;
  });
}

}  // namespace boggle

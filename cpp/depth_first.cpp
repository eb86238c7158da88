#include "depth_first.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "budget.hpp"
#include "framed_grid.hpp"
#include "rank_set.hpp"

namespace boggle {
namespace {

// Paths are tried in cell order, so the first path met for a word is its smallest. A prefix is
// dropped once all its words are found, which is what tames boards of repeated letters.
class DepthFirstSearch {
 public:
  DepthFirstSearch(const Dawg& dawg, const Grid& grid, const PathFilter& filter, RankSet& met,
                   const Poll& poll)
      : dawg_(dawg),
        grid_(grid),
        filter_(filter),
        poll_(poll),
        met_(met),
        frame_(grid),
        budget_(grid.tiles.size()) {}

  FoundWords run() {
    const auto end = static_cast<Cell>(filter_.start ? *filter_.start + 1 : grid_.tiles.size());
    for (Cell cell = filter_.start.value_or(0); cell < end; ++cell) {
      if (filter_.through && distance(cell, *filter_.through) >= kMaxWordLength) continue;
      enter(frame_.place(cell), {dawg_.root(), 0, 0}, 0);
    }
    std::sort(found_.words.begin(), found_.words.end(),
              [](const auto& a, const auto& b) { return a.rank < b.rank; });
    return std::move(found_);
  }

 private:
  struct Prefix {
    NodeId node;
    WordRank rank;
    uint32_t length;
  };

  uint32_t distance(Cell a, Cell b) const {
    const auto gap = [](uint32_t x, uint32_t y) { return std::max(x, y) - std::min(x, y); };
    const uint32_t columns = grid_.columns;
    return std::max(gap(a / columns, b / columns), gap(a % columns, b % columns));
  }

  bool extend(Prefix& prefix, Letter letter) const {
    const Dawg::Edge* edge = dawg_.find_edge(prefix.node, letter);
    if (edge) prefix = {edge->target, prefix.rank + edge->rank_offset, prefix.length + 1};
    return edge != nullptr;
  }

  void enter(FramedGrid::Place place, Prefix prefix, uint32_t depth) {
    budget_.spend(1, poll_);
    const Letter first_letter = frame_.letter(place);
    if (!extend(prefix, first_letter)) return;
    if (const Tile tile = grid_.tiles[place.cell]; tile >= kFirstLongTile) {
      for (const Letter letter : grid_.long_tile(tile).view().subspan(1)) {
        if (!extend(prefix, letter)) return;
      }
    }
    const Dawg::Node node = dawg_.node(prefix.node);
    if (met_.contains_all(prefix.rank, node.word_count)) return;
    path_[depth++] = place.cell;
    if (node.ends_word && !met_.contains(prefix.rank)) meet(prefix, depth);

    unsigned directions = 0;
    for (unsigned direction = 0; direction < FramedGrid::kDirections; ++direction) {
      const Letter next = frame_.letter(frame_.neighbour(place, direction));
      directions |= static_cast<unsigned>(node.letter_filter >> next % 64 & 1) << direction;
    }
    frame_.letter(place) = kNoLetter;
    for (; directions != 0; directions &= directions - 1) {
      enter(frame_.neighbour(place, std::countr_zero(directions)), prefix, depth);
    }
    frame_.letter(place) = first_letter;
  }

  void meet(Prefix word, uint32_t depth) {
    const auto end = path_.begin() + depth;
    if (filter_.through && std::find(path_.begin(), end, *filter_.through) == end) return;
    met_.insert(word.rank);
    if (word.length < filter_.min_length) return;
    found_.words.push_back({word.rank, static_cast<uint32_t>(found_.cells.size()),
                            static_cast<uint16_t>(depth), static_cast<uint16_t>(word.length)});
    found_.cells.insert(found_.cells.end(), path_.begin(), end);
  }

  const Dawg& dawg_;
  const Grid& grid_;
  const PathFilter filter_;
  const Poll& poll_;
  RankSet& met_;
  FramedGrid frame_;
  Budget budget_;
  std::array<Cell, kMaxWordLength> path_;
  FoundWords found_;
};

}  // namespace

FoundWords search_depth_first(const Dawg& dawg, const Grid& grid, const PathFilter& filter,
                              const Poll& poll) {
  // The set is borrowed, not shared, because `poll` may start another search on this thread.
  thread_local RankSet spare;
  RankSet met = std::exchange(spare, {});
  met.reset(dawg.word_count());
  FoundWords found = DepthFirstSearch(dawg, grid, filter, met, poll).run();
  spare = std::move(met);
  return found;
}

}  // namespace boggle

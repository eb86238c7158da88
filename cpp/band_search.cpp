#include "band_search.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "framed_grid.hpp"

namespace boggle {
namespace {

// Early bands are narrow, so that the words they find can prune the wider ones.
constexpr Cell kFirstBand = 1 << 11, kWidestBand = 1 << 18;
// Past these, a band has the kind of repetition that only the depth-first search can prune.
constexpr size_t kMostWalksPerStart = 2'000, kMostWalksHeld = 1 << 20;

constexpr uint32_t kDirections = FramedGrid::kDirections;
constexpr uint32_t kNowhere = kDirections;  // on to a long tile's next letter

// By a set of directions: its members in order.
struct DirectionLists {
  uint32_t members[256][kDirections] = {};
  uint8_t count[256] = {};

  consteval DirectionLists() {
    for (uint32_t set = 0; set < 256; ++set) {
      for (uint32_t direction = 0; direction < kDirections; ++direction) {
        if (set >> direction & 1) members[set][count[set]++] = direction;
      }
    }
  }
};
constexpr DirectionLists kDirectionLists;

// Goes through the dictionary once for a whole band of start cells, with a list of the walks that
// spell each prefix. A node is then read once for many walks, in loops with nothing to mispredict.
// A walk never turns straight back but may cross itself, which is checked only where a word ends.
// Lists are in cell order, so a word's first walk that passes is its smallest path.
class BandSearch {
 public:
  BandSearch(const Dawg& dawg, const Grid& grid, WordCollector& words, const Poll& poll)
      : dawg_(dawg), grid_(grid), words_(words), poll_(poll), frame_(grid) {
    for (const Spelling& tile : grid.long_tiles) {
      for (const Letter letter : tile.view().first(tile.length - 1)) may_be_inside_tile_[letter] = true;
    }
  }

  // Returns false on giving up.
  bool run(Cell first, Cell last) {
    allowance_ = kMostWalksPerStart * (last - first);
    unsorted_.clear();
    for (Cell cell = first; cell < last; ++cell) {
      const FramedGrid::Place place = frame_.place(cell);
      if (dawg_.find_edge(dawg_.root(), frame_.letter(place))) {
        unsorted_.emplace_back(place.index, 0, kNowhere, frame_.letter(place));
      }
    }
    return visit_by_letter({dawg_.root()}, unsorted_);
  }

 private:
  // A walk's last letter. `before` is the rest of it, in the list of the prefix one shorter.
  struct Walk {
    Walk() = default;
    Walk(uint32_t place, uint32_t before, uint32_t direction, Letter letter)
        : index(place), packed(before << 12 | direction << 8 | letter) {}

    uint32_t before() const { return packed >> 12; }
    uint32_t direction() const { return packed >> 8 & 15; }
    Letter letter() const { return static_cast<Letter>(packed); }

    uint32_t index;  // in the frame
    uint32_t packed;
  };

  bool visit_by_letter(Prefix prefix, std::span<const Walk> walks) {
    if (walks.size() > allowance_ || held_ + walks.size() > kMostWalksHeld) return false;
    if (allowance_ >> 18 != (allowance_ - walks.size()) >> 18) poll_();
    allowance_ -= walks.size();

    const auto edges = dawg_.edges(prefix.node);
    std::array<uint32_t, kNoLetter + 1> ends;
    for (const Dawg::Edge& edge : edges) ends[edge.letter] = 0;
    for (const Walk walk : walks) ++ends[walk.letter()];
    uint32_t start = 0;
    for (const Dawg::Edge& edge : edges) start += std::exchange(ends[edge.letter], start);
    Walk* const sorted = room_for(walks.size(), sorted_[prefix.length]);
    for (const Walk walk : walks) sorted[ends[walk.letter()]++] = walk;

    held_ += walks.size();
    start = 0;
    for (const Dawg::Edge& edge : edges) {
      const std::span list(sorted + start, sorted + ends[edge.letter]);
      start = ends[edge.letter];
      if (!list.empty() && !visit(prefix.extended(edge), list)) return false;
    }
    held_ -= walks.size();
    return true;
  }

  bool visit(Prefix prefix, std::span<const Walk> walks) {
    lists_[prefix.length] = walks;
    if (words_.wants(prefix)) collect(prefix);

    const auto edges = dawg_.edges(prefix.node);
    bool wants_more = false;
    for (const Dawg::Edge& edge : edges) {
      wants_more |= is_wanted_[edge.letter] = words_.wants_any_from(prefix.extended(edge));
    }
    if (!wants_more) return true;
    const std::span<const Walk> longer = extend(prefix.length);
    for (const Dawg::Edge& edge : edges) is_wanted_[edge.letter] = false;
    return longer.empty() || visit_by_letter(prefix, longer);
  }

  // Extends the walks of one length onto each wanted letter.
  std::span<const Walk> extend(uint32_t length) {
    const std::span<const Walk> walks = lists_[length];
    const bool may_be_inside_tile = may_be_inside_tile_[walks[0].letter()];
    // A move is a walk's number times 16, plus a direction.
    uint32_t* const moves = room_for((walks.size() + 1) * kDirections, moves_);
    size_t count = 0;
    for (uint32_t i = 0; i < walks.size(); ++i) {
      const Walk walk = walks[i];
      if (may_be_inside_tile && next_in_tile(walk, length) != kNoLetter) {
        moves[count] = i * 16 + kNowhere;
        count += is_wanted_[next_in_tile(walk, length)];
        continue;
      }
      const unsigned straight_back = 128u >> walk.direction();
      const unsigned set = frame_.directions(walk.index, [&](Letter next) { return is_wanted_[next]; }) & ~straight_back;
      std::array<uint32_t, kDirections> list;
      for (uint32_t j = 0; j < kDirections; ++j) list[j] = i * 16 + kDirectionLists.members[set][j];
      std::memcpy(moves + count, list.data(), sizeof list);
      count += kDirectionLists.count[set];
    }

    Walk* const longer = room_for(count, unsorted_);
    for (size_t i = 0; i < count; ++i) {
      const uint32_t before = moves[i] / 16, direction = moves[i] % 16;
      const Walk walk = walks[before];
      if (direction == kNowhere) {
        longer[i] = {walk.index, before, walk.direction(), next_in_tile(walk, length)};
      } else {
        const FramedGrid::Place place = frame_.neighbour({0, walk.index}, direction);
        longer[i] = {place.index, before, direction, frame_.letter(place)};
      }
    }
    return {longer, count};
  }

  // kNoLetter if the walk has spelled all of its last tile.
  Letter next_in_tile(Walk walk, uint32_t length) const {
    const Spelling tile = grid_.spelling(frame_.cell_at(walk.index));
    uint32_t spelled = 1;
    for (; spelled < length && lists_[length - spelled][walk.before()].index == walk.index; ++spelled) {
      walk = lists_[length - spelled][walk.before()];
    }
    return spelled < tile.length ? tile.letters[spelled] : kNoLetter;
  }

  void collect(Prefix word) {
    for (Walk walk : lists_[word.length]) {
      if (next_in_tile(walk, word.length) != kNoLetter) continue;
      std::array<Cell, kMaxWordLength> cells;
      for (uint32_t length = word.length; length-- > 0;) {
        cells[length] = frame_.cell_at(walk.index);
        if (length > 0) walk = lists_[length][walk.before()];
      }
      const std::span path(cells.begin(), std::unique(cells.begin(), cells.begin() + word.length));
      const auto is_reused = [&](Cell cell) { return std::ranges::count(path, cell) > 1; };
      if (std::ranges::none_of(path, is_reused)) return words_.add(word, path);
    }
  }

  template <class T>
  static T* room_for(size_t count, std::vector<T>& storage) {
    if (storage.size() < count) storage.resize(count);
    return storage.data();
  }

  const Dawg& dawg_;
  const Grid& grid_;
  WordCollector& words_;
  const Poll& poll_;
  const FramedGrid frame_;
  std::array<bool, kNoLetter + 1> may_be_inside_tile_{}, is_wanted_{};
  std::vector<uint32_t> moves_;
  std::vector<Walk> unsorted_;
  // By the length of a prefix: its own walks, and those of all its extensions by one letter.
  std::array<std::span<const Walk>, kMaxWordLength + 1> lists_;
  std::array<std::vector<Walk>, kMaxWordLength> sorted_;
  size_t allowance_ = 0, held_ = 0;
};

}  // namespace

Cell search_in_bands(const Dawg& dawg, const Grid& grid, WordCollector& words, const Poll& poll) {
  const auto end = static_cast<Cell>(grid.tiles.size());
  if (end < kFirstBand) return 0;
  BandSearch search(dawg, grid, words, poll);
  Cell first = 0;
  for (Cell width = kFirstBand; first < end; width = std::min(width * 4, kWidestBand)) {
    const Cell last = std::min(first + width, end);
    if (!search.run(first, last)) break;
    first = last;
  }
  return first;
}

}  // namespace boggle

#include "search/word_search.hpp"

#include <algorithm>
#include <bit>

#include "board/frame.hpp"
#include "search/ruling_out.hpp"

namespace boggle {
namespace {

// A word that takes more steps than this is worth remembering.
constexpr uint32_t kHardSteps = 24;
constexpr uint32_t kVisitBits = 16;

void for_each_tile(uint64_t tiles, const auto& take) {
  for (; tiles != 0; tiles &= tiles - 1) take(static_cast<Cell>(std::countr_zero(tiles)));
}

constexpr uint64_t only(Cell tile) { return uint64_t{1} << tile; }

}  // namespace

WordSearch::WordSearch(const Grid& grid, const Scoring& scoring, const PathFilter& filter,
                       const Poll& poll)
    : grid_(grid),
      scoring_(scoring),
      poll_(poll),
      budget_(grid),
      depends_on_path_(scoring.depends_on_path(grid)),
      through_(filter.through ? only(*filter.through) : 0),
      around_((grid.size() + 7) / 8) {
  const Frame frame = grid.frame();
  for (Cell tile = 0; tile < grid.size(); ++tile) {
    if (tile >= filter.first && tile < filter.last) starts_ |= only(tile);
    TileSet near = 0;
    for (const Cell other : frame.around(tile)) near |= only(other);
    auto& table = around_[tile / 8];
    for (uint32_t bit = 1 << tile % 8, others = 0; others < bit; ++others)
      table[bit + others] = table[others] | near;

    grid.for_each_reading(tile, [&](std::span<const Letter> letters, bool, bool) {
      worths_[tile] = scoring.worth(grid, tile, letters);
      lengths_[tile] = static_cast<uint8_t>(letters.size());
      if (worths_[tile].factor > 1) word_bonuses_ |= only(tile);
      (grid.is_wild(tile)      ? wilds_
       : grid.is_special(tile) ? long_tiles_
                               : tiles_of_letter_[letters[0]]) |= only(tile);
      for (const Letter letter : letters) is_on_a_tile_[letter] |= !grid.is_wild(tile);
    });
  }
  TileSet rest = word_bonuses_;
  for (size_t bit = 1; bit < bonus_choices_.size(); bit *= 2, rest &= rest - 1) {
    for (size_t others = 0; others < bit; ++others)
      bonus_choices_[bit + others] = bonus_choices_[others] | (rest & (0 - rest));
  }
}

Result<std::span<const Cell>> WordSearch::find(std::span<const Letter> word) {
  std::string pattern;
  for (const Letter letter : word)
    pattern += static_cast<char>(is_on_a_tile_[letter] ? letter : kNoLetter);
  if (const auto known = hard_patterns_.find(pattern); known != hard_patterns_.end())
    return std::span<const Cell>(known->second);

  word_ = word;
  best_.clear();
  walk_sums_.clear();
  steps_ = 0;
  ++search_;
  match_tiles();
  find_tiles_leading_on();
  extend(0, starts_, 0, grid_.wild_count(), {});
  if (budget_.is_used_up()) return budget_.fault();
  if (steps_ > kHardSteps) hard_patterns_.emplace(pattern, best_);
  return std::span<const Cell>(best_);
}

WordSearch::TileSet WordSearch::around(TileSet tiles) const {
  TileSet near = 0;
  for (const auto& table : around_) near |= table[tiles & 255], tiles >>= 8;
  return near;
}

void WordSearch::match_tiles() {
  for (size_t at = 0; at < word_.size(); ++at) {
    fitting_[at] = tiles_of_letter_[word_[at]];
    for_each_tile(long_tiles_, [&](Cell tile) {
      const Reading& reading = grid_.readings(tile)[0];
      const size_t end = at + reading.length;
      if (end <= word_.size() && (at == 0 || !reading.only_starts) &&
          (end == word_.size() || !reading.only_ends) &&
          std::ranges::equal(grid_.letters(reading), word_.subspan(at, reading.length))) {
        fitting_[at] |= only(tile);
      }
    });
  }
}

void WordSearch::find_tiles_leading_on() {
  const size_t length = word_.size(), most_wilds = grid_.wild_count();
  const auto before = [&](size_t at, size_t wilds) {
    return at == length ? ~TileSet{0} : around(leading_on_[at][wilds]);
  };
  for (size_t at = length; at-- > 0;) {
    auto& sets = leading_on_[at];
    const size_t useful = std::min(most_wilds, length - at);
    TileSet with_fewer = 0;
    for (size_t wilds = 0; wilds <= useful; ++wilds) {
      const TileSet near = before(at + 1, wilds);
      sets[wilds] =
          (fitting_[at] & ~long_tiles_ & near) | (wilds_ & std::exchange(with_fewer, near));
      for_each_tile(fitting_[at] & long_tiles_, [&](Cell tile) {
        sets[wilds] |= only(tile) & before(at + lengths_[tile], wilds);
      });
    }
    std::fill(&sets[useful], sets.data() + most_wilds + 1, sets[useful]);
  }
}

void WordSearch::sum_walks() {
  constexpr int32_t kNever = -(1 << 30);
  const size_t length = word_.size(), wilds = grid_.wild_count();
  walk_sums_.resize(length);
  for (size_t at = length; at-- > 0;) {
    for_each_tile(leading_on_[at][wilds], [&](Cell tile) {
      const size_t end = at + lengths_[tile];
      Sums most;
      for (size_t choice = 0; choice < most.size(); ++choice)
        most[choice] = end == length && choice == 0 ? 0 : kNever;
      for_each_tile(end == length ? 0 : around(only(tile)) & leading_on_[end][wilds],
                    [&](Cell next) {
                      for (size_t choice = 0; choice < most.size(); ++choice)
                        most[choice] = std::max(most[choice], walk_sums_[end][next][choice]);
                    });
      const size_t own = (bonus_choices_[1] >> tile & 1) | (bonus_choices_[2] >> tile & 1) << 1 |
                         (bonus_choices_[4] >> tile & 1) << 2;
      for (size_t choice = 0; choice < most.size(); ++choice)
        walk_sums_[at][tile][choice] =
            most[choice & ~own] + static_cast<int32_t>(worths_[tile].of_tiles);
    });
  }
}

// Whether some walk from a tile would earn more than the best path so far.
bool WordSearch::may_earn_more(size_t at, Cell tile, TileSet used, Worth worth,
                               uint32_t most_added) const {
  if (walk_sums_.empty() || best_.empty()) return true;
  for (size_t choice = 0; choice < bonus_choices_.size(); ++choice) {
    const int32_t sum = walk_sums_[at][tile][choice];
    if (sum < 0 || (bonus_choices_[choice] & used) != 0) continue;
    Worth most = worth + Worth{std::min(static_cast<uint32_t>(sum), most_added), 1};
    for_each_tile(bonus_choices_[choice] | (word_bonuses_ & ~bonus_choices_.back() & ~used),
                  [&](Cell bonus) { most = most + Worth{0, worths_[bonus].factor}; });
    if (scoring_.total(most, word_.size()) > best_points_) return true;
  }
  return false;
}

// Tries each of the `next` tiles for the letter `at`, in order.
void WordSearch::extend(size_t at, TileSet next, TileSet used, size_t wilds, Worth worth) {
  next &= ~used & leading_on_[at][wilds];
  for (; next != 0; next &= next - 1) {
    const auto tile = static_cast<Cell>(std::countr_zero(next));
    if (!may_earn_more(at, tile, used, worth, kMaxPoints)) continue;
    const auto most = depends_on_path_ || steps_ >= word_.size()
                          ? most_to_add(at, only(tile), used, wilds, worth)
                          : 0;
    if (!most || !may_earn_more(at, tile, used, worth, *most)) continue;
    if (++steps_ > word_.size()) budget_.spend(1, poll_);
    if (budget_.is_used_up()) return;
    if (steps_ == kHardSteps && depends_on_path_) sum_walks();
    const size_t end = at + lengths_[tile];
    std::fill(&cells_[at], cells_.data() + end, tile);
    const TileSet now_used = used | only(tile);
    const Worth more = worth + worths_[tile];
    const uint32_t points_before = best_.empty() ? 0 : best_points_ + 1;
    if (end < word_.size()) {
      if (!was_visited(now_used, tile))
        extend(end, around(only(tile)), now_used, wilds - (wilds_ >> tile & 1), more);
    } else if (const uint32_t points = scoring_.total(more, end);
               points >= points_before && (through_ & ~now_used) == 0) {
      best_.assign(cells_.data(), cells_.data() + end);
      best_points_ = points;
    }
    if (!best_.empty() && !depends_on_path_) return;
  }
}

// The most that the rest of the word can add to its tiles' worth. It is nothing if the tiles within
// reach are too few for it, or are worth too little.
std::optional<uint32_t> WordSearch::most_to_add(size_t at, TileSet next, TileSet used, size_t wilds,
                                                Worth worth) const {
  const size_t length = word_.size();
  std::array<TileSet, kMaxWordLength + 1> reached;
  std::fill(&reached[at], reached.data() + length + 1, 0);
  reached[at] = next;
  TileSet region = 0;
  uint64_t within_long_tiles = 0;  // by letter
  for (size_t i = at; i < length; ++i) {
    const TileSet tiles = reached[i] &= ~used & leading_on_[i][wilds];
    region |= tiles;
    reached[i + 1] |= around(tiles & ~long_tiles_);
    for_each_tile(tiles & long_tiles_, [&](Cell tile) {
      reached[i + lengths_[tile]] |= around(only(tile));
      within_long_tiles |= (only(lengths_[tile]) - 1) << i;
    });
  }
  if (through_ & ~used & ~region) return {};

  // Each letter takes the best tile that is left for it, or else needs a wild one.
  const uint32_t before = worth.of_tiles;
  TileSet left = region & ~long_tiles_, spare_wilds = region & wilds_;
  for (size_t i = at; i < length; ++i) {
    const bool may_be_in_a_long_tile = within_long_tiles >> i & 1;
    if (const TileSet own = fitting_[i] & left; own != 0 && (reached[i] & ~wilds_) != 0) {
      auto best = static_cast<Cell>(std::countr_zero(own));
      for_each_tile(own & (own - 1), [&](Cell tile) {
        best = worths_[tile].of_tiles > worths_[best].of_tiles ? tile : best;
      });
      if (!may_be_in_a_long_tile) left ^= only(best);
      worth.of_tiles += worths_[best].of_tiles;
    } else if (!may_be_in_a_long_tile) {
      if (spare_wilds == 0) return {};
      spare_wilds &= spare_wilds - 1;
    }
  }
  for_each_tile(region & long_tiles_, [&](Cell tile) { worth.of_tiles += worths_[tile].of_tiles; });
  const uint32_t added = worth.of_tiles - before;
  for_each_tile(region & word_bonuses_,
                [&](Cell tile) { worth = worth + Worth{0, worths_[tile].factor}; });
  if (!best_.empty() && scoring_.total(worth, length) <= best_points_) return {};
  return added;
}

// A smaller path over the same tiles to the same last one had the same worth and the same ways on.
// The table may forget, which costs only time.
bool WordSearch::was_visited(TileSet used, Cell last) {
  if (steps_ <= word_.size()) return false;
  visits_.resize(1 << kVisitBits);
  Visit& visit = visits_[(used * 67 + last) * 0x9E3779B97F4A7C15 >> (64 - kVisitBits)];
  const Visit earlier = std::exchange(visit, {used, last, search_});
  return earlier.used == used && earlier.last == last && earlier.search == search_;
}

MaybeFault search_word_by_word(const Dawg& dawg, const Grid& grid, const Scoring& scoring,
                               const PathFilter& filter, WordCollector& words, const Poll& poll) {
  rule_out_words(dawg, grid, words, poll);
  WordSearch search(grid, scoring, filter, poll);
  std::array<Letter, kMaxWordLength> letters;
  size_t count = 0;
  const auto below = [&](const auto& self, Prefix prefix) -> MaybeFault {
    if (!words.wants_any_from(prefix)) return {};
    if (dawg.node(prefix.node).ends_word && words.wants(prefix.rank)) {
      if (++count % (1 << 14) == 0) poll();
      const std::span word(letters.data(), prefix.length);
      const Result<std::span<const Cell>> cells = search.find(word);
      if (!cells) return cells.fault();
      if (!cells->empty()) words.offer(prefix.rank, {word, *cells}, PathOrder::kSmallestFirst);
    }
    for (const Dawg::Edge& edge : dawg.edges(prefix.node)) {
      letters[prefix.length] = static_cast<Letter>(edge.letter);
      if (MaybeFault fault = self(self, prefix.extended(edge))) return fault;
    }
    return {};
  };
  return dawg.word_count() == 0 ? MaybeFault{} : below(below, {dawg.root()});
}

}  // namespace boggle

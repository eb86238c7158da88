#include "search/depth_first.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/budget.hpp"
#include "search/first_letters.hpp"
#include "search/ruling_out.hpp"

namespace boggle {
namespace {

// A search that is still going after this many steps is worth a pass over the dictionary.
constexpr uint64_t kStepsBeforeRulingOut = 20'000;

// Paths are tried in cell order. A prefix is dropped once all its words are settled or ruled out,
// which tames boards of repeated letters and of wild tiles.
class DepthFirstSearch {
 public:
  DepthFirstSearch(const Dawg& dawg, const Grid& grid, const PathFilter& filter,
                   WordCollector& words, const Poll& poll)
      : dawg_(dawg),
        grid_(grid),
        filter_(filter),
        words_(words),
        poll_(poll),
        frame_(grid.frame()),
        first_letters_(first_letters(grid)),
        // A word's paths through one reading all come before those through the next.
        order_(grid.has_uneven_choices() ? PathOrder::kAny : PathOrder::kSmallestFirst),
        budget_(grid),
        rule_out_at_(kStepsBeforeRulingOut + dawg.edge_count() / 2) {}

  MaybeFault run() {
    words_.settle_at_ceilings();
    for (Cell cell = filter_.first; cell < filter_.last; ++cell) {
      if (filter_.through && frame_.distance(cell, *filter_.through) >= kMaxWordLength) continue;
      enter(cell, {dawg_.root()});
      words_.end_starts();
      if (budget_.is_used_up()) return budget_.fault();
    }
    return {};
  }

 private:
  bool take_step() {
    budget_.spend(1, poll_);
    if (budget_.spent() == rule_out_at_) rule_out_words(dawg_, grid_, words_, poll_);
    return !budget_.is_used_up();
  }

  bool extend(Prefix& prefix, Letter letter, Cell cell) {
    const Dawg::Edge* edge = dawg_.find_edge(prefix.node, letter);
    if (!edge) return false;
    letters_[prefix.length] = letter;
    cells_[prefix.length] = cell;
    prefix = prefix.extended(*edge);
    return true;
  }

  void enter(Cell cell, Prefix prefix) {
    if (first_letters_[cell] == kNoLetter || !take_step()) return;
    if (!grid_.is_special(cell)) {
      if (extend(prefix, grid_.letter(cell), cell) && words_.wants_any_from(prefix)) {
        visit(cell, prefix, false);
      }
      return;
    }
    const bool is_a_choice = first_letters_[cell] == kSeveralLetters;
    for (const Reading& reading : grid_.readings(cell)) {
      if (reading.only_starts && prefix.length > 0) continue;
      Prefix longer = prefix;
      const auto extends = [&](Letter letter) { return extend(longer, letter, cell); };
      if (std::ranges::all_of(grid_.letters(reading), extends) && words_.wants_any_from(longer) &&
          (!is_a_choice || take_step())) {
        visit(cell, longer, reading.only_ends);
      }
    }
  }

  void visit(Cell cell, Prefix prefix, bool must_end) {
    const Dawg::Node& node = dawg_.node(prefix.node);
    const SpelledPath path{{letters_.data(), prefix.length}, {cells_.data(), prefix.length}};
    if (node.ends_word && words_.wants(prefix.rank) &&
        (!filter_.through || std::ranges::count(path.cells, *filter_.through) > 0)) {
      words_.offer(prefix.rank, path, order_);
    }
    if (must_end || node.letter_filter == 0) return;

    const Neighbours near = frame_.around(cell, [&](Cell other) {
      const FirstLetter next = first_letters_[other];
      return (node.letter_filter >> next % 64 | next / kSeveralLetters) & 1;
    });
    const FirstLetter first = std::exchange(first_letters_[cell], kNoLetter);
    for (const Cell other : near) enter(other, prefix);
    first_letters_[cell] = first;
  }

  const Dawg& dawg_;
  const Grid& grid_;
  const PathFilter filter_;
  WordCollector& words_;
  const Poll& poll_;
  const Frame frame_;
  std::vector<FirstLetter> first_letters_;
  const PathOrder order_;
  Budget budget_;
  const uint64_t rule_out_at_;
  std::array<Letter, kMaxWordLength> letters_;
  std::array<Cell, kMaxWordLength> cells_;
};

}  // namespace

MaybeFault search_depth_first(const Dawg& dawg, const Grid& grid, const PathFilter& filter,
                              WordCollector& words, const Poll& poll) {
  return DepthFirstSearch(dawg, grid, filter, words, poll).run();
}

}  // namespace boggle

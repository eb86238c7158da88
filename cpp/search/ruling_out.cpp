#include "search/ruling_out.hpp"

#include <bit>
#include <cstdint>
#include <vector>

#include "board/frame.hpp"
#include "search/letter_supply.hpp"

namespace boggle {
namespace {

// By two letters: a filter of the letters that can come next. Like a node's filter, it may say yes
// wrongly but never no.
class Triples {
 public:
  Triples(const Grid& grid, const Poll& poll) : next_(64 * 64) {
    const Frame frame = grid.frame();
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      if (cell % (1 << 12) == 0) poll();
      uint64_t ends_around = 0, starts_around = 0;
      for (const Cell other : frame.around(cell)) {
        grid.for_each_reading(other, [&](std::span<const Letter> letters, bool starts, bool ends) {
          if (!starts) starts_around |= Dawg::filter_bit(letters.front());
          if (!ends) ends_around |= Dawg::filter_bit(letters.back());
        });
      }
      grid.for_each_reading(cell, [&](std::span<const Letter> letters, bool, bool) {
        for (size_t i = 0; i < letters.size(); ++i) {
          add(i > 0 ? Dawg::filter_bit(letters[i - 1]) : ends_around, letters[i],
              i + 1 < letters.size() ? Dawg::filter_bit(letters[i + 1]) : starts_around);
        }
      });
    }
  }

  uint64_t after(uint32_t first, uint32_t second) const {
    return next_[first % 64 * 64 + second % 64];
  }

 private:
  void add(uint64_t firsts, Letter second, uint64_t thirds) {
    for (; firsts != 0; firsts &= firsts - 1) {
      next_[std::countr_zero(firsts) * 64 + second % 64] |= thirds;
    }
  }

  std::vector<uint64_t> next_;
};

struct Sweep {
  const Dawg& dawg;
  const Triples triples;
  LetterSupply supply;
  WordCollector& words;
  const Poll& poll;
  size_t visits = 0;

  void below(Prefix prefix, Letter last_letter, uint64_t possible) {
    if (++visits % (1 << 16) == 0) poll();
    for (const Dawg::Edge& edge : dawg.edges(prefix.node)) {
      const auto letter = static_cast<Letter>(edge.letter);
      if (supply.take(letter) && (possible & Dawg::filter_bit(letter))) {
        below(prefix.extended(edge), letter,
              prefix.length == 0 ? ~uint64_t{0} : triples.after(last_letter, letter));
      } else {
        words.rule_out(prefix.extended(edge));
      }
      supply.give_back(letter);
    }
  }
};

}  // namespace

void rule_out_words(const Dawg& dawg, const Grid& grid, WordCollector& words, const Poll& poll) {
  Sweep{dawg, Triples(grid, poll), LetterSupply(grid), words, poll}.below({dawg.root()}, 0,
                                                                          ~uint64_t{0});
}

}  // namespace boggle

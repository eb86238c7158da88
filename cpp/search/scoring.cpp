#include "search/scoring.hpp"

#include <functional>

#include "base/wording.hpp"

namespace boggle {
namespace {

// The largest few, largest first.
std::vector<uint32_t> largest(std::vector<uint32_t> values) {
  const size_t count = std::min(values.size(), kMaxWordLength);
  std::partial_sort(values.begin(), values.begin() + count, values.end(), std::greater());
  values.resize(count);
  return values;
}

}  // namespace

Scoring::Scoring(const Rules& rules, const Alphabet& alphabet)
    : min_length_(std::clamp<uint32_t>(rules.min_length, 1, kMaxWordLength)),
      max_length_(rules.max_length),
      has_letter_points_(rules.letter_points.has_value()) {
  std::ranges::transform(rules.points, by_length_.begin(), capped);
  most_by_length_ = std::ranges::max(by_length_);
  if (!has_letter_points_) return;
  of_letter_.resize(kNoLetter + 1);
  for (const auto& [text, points] : *rules.letter_points) {
    std::vector<Letter> letters = alphabet.letters(text);
    if (letters.empty() || std::ranges::count(letters, kNoLetter) > 0) continue;
    if (letters.size() == 1) {
      of_letter_[letters[0]] = capped(points);
    } else {
      of_long_reading_.emplace_back(std::move(letters), capped(points));
    }
  }
}

Fault Scoring::too_many_points() {
  return {Fault::Kind::kRules, "a word on this board earns more than the limit of " +
                                   with_commas(kMaxPoints) +
                                   " points; use smaller points or bonuses"};
}

bool Scoring::depends_on_path(const Grid& grid) const {
  if (!has_letter_points_) return has_word_bonus(grid);
  return !grid.bonuses().empty() || grid.wild_count() > 0 ||
         (!of_long_reading_.empty() && std::ranges::max(grid.tiles()) > kNoLetter);
}

Scoring::ByLength Scoring::ceilings(const Grid& grid) const {
  std::vector<uint32_t> worths, factors;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    uint32_t most = 0;
    grid.for_each_reading(cell, [&](std::span<const Letter> reading, bool, bool) {
      most = std::max(most, worth(grid, cell, reading).of_tiles);
    });
    if (most > 0) worths.push_back(most);
  }
  for (const Bonus bonus : grid.bonuses()) {
    if (bonus.word_factor() > 1) factors.push_back(bonus.word_factor());
  }
  worths = largest(std::move(worths));
  factors = largest(std::move(factors));
  ByLength most{};
  Worth sum;
  for (size_t length = 1; length <= kMaxWordLength; ++length) {
    sum = sum + Worth{length <= worths.size() ? worths[length - 1] : 0,
                      length <= factors.size() ? factors[length - 1] : 1};
    most[length] = total(sum, length);
  }
  return most;
}

uint32_t Scoring::points(const Grid& grid, const SpelledPath& path) const {
  const size_t length = path.letters.size();
  if (!has_letter_points_ && grid.bonuses().empty()) return for_length(length);
  Worth sum;
  for (size_t start = 0, end = 0; start < length; start = end) {
    const Cell cell = path.cells[end++];
    while (grid.is_special(cell) && end < length && path.cells[end] == cell) ++end;
    sum = sum + worth(grid, cell, path.letters.subspan(start, end - start));
  }
  return total(sum, length);
}

Scoring::Worth Scoring::worth(const Grid& grid, Cell cell, std::span<const Letter> reading) const {
  const Bonus bonus = grid.bonuses().empty() ? Bonus{} : grid.bonuses()[cell];
  if (!has_letter_points_ || grid.is_wild(cell)) return {0, bonus.word_factor()};
  uint64_t of_tile = of_letter_[reading[0]];
  if (reading.size() > 1) {
    for (const Letter letter : reading.subspan(1)) of_tile += of_letter_[letter];
    for (const auto& [letters, points] : of_long_reading_) {
      if (std::ranges::equal(letters, reading)) of_tile = points;
    }
  }
  return {capped(of_tile * bonus.letter_factor()), bonus.word_factor()};
}

}  // namespace boggle

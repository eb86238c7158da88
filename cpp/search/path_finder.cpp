#include "search/path_finder.hpp"

#include <algorithm>
#include <utility>

#include "search/letter_supply.hpp"

namespace boggle {

// A path handed over counts for more than a step, so that listing endless paths ends sooner. It is
// kept low because a real word can have millions: "senselessnesses" on a tiling of ess/sen/les.
constexpr uint64_t kStepsPerPath = 4;

PathFinder::PathFinder(const Grid& grid, const Scoring& scoring, std::vector<Letter> word)
    : grid_(grid), scoring_(scoring), word_(std::move(word)), frame_(grid.frame()), budget_(grid) {
  LetterSupply supply(grid);
  const auto is_supplied = [&](Letter each) { return each != kNoLetter && supply.take(each); };
  if (!word_.empty() && std::ranges::all_of(word_, is_supplied)) {
    first_letters_ = first_letters(grid);
  } else {
    next_start_ = grid.size();
  }
}

Result<bool> PathFinder::next(const Poll& poll) {
  while (!budget_.is_used_up()) {
    bool has_stepped = false;
    if (steps_.empty()) {
      if (next_start_ == grid_.size()) return false;
      has_stepped = try_step(next_start_++);
    } else if (Step& last = steps_.back(); last.tried < last.next.count) {
      has_stepped = try_step(last.next.cells[last.tried++]);
    } else {
      step_back();
    }
    if (!has_stepped) continue;
    const bool is_whole = whole_word() != nullptr;
    budget_.spend(is_whole ? kStepsPerPath : progress_.size() - steps_.back().first_progress, poll);
    if (is_whole) return true;
  }
  return budget_.fault();
}

bool PathFinder::follow(std::span<const Cell> cells) {
  return !first_letters_.empty() && !cells.empty() &&
         std::ranges::all_of(cells, [&](Cell cell) { return try_step(cell); }) && whole_word();
}

std::vector<Position> PathFinder::path() const {
  std::vector<Position> positions(cells_.size());
  std::ranges::transform(cells_, positions.begin(),
                         [&](Cell cell) { return grid_.position(cell); });
  return positions;
}

uint32_t PathFinder::points() const { return scoring_.total(whole_word()->worth, word_.size()); }

const PathFinder::Progress* PathFinder::whole_word() const {
  for (size_t at = steps_.back().first_progress; at < progress_.size(); ++at) {
    if (progress_[at].letters == word_.size()) return &progress_[at];
  }
  return nullptr;
}

bool PathFinder::try_step(Cell cell) {
  const size_t first = progress_.size();
  for (size_t at = steps_.empty() ? 0 : steps_.back().first_progress; at < first; ++at) {
    const Progress before = progress_[at];
    const std::span<const Letter> rest = std::span(word_).subspan(before.letters);
    grid_.for_each_reading(cell, [&](std::span<const Letter> reading, bool starts, bool ends) {
      if (reading.size() > rest.size() || reading[0] != rest[0] || (starts && before.letters > 0) ||
          (ends && reading.size() < rest.size()) ||
          !std::equal(reading.begin() + 1, reading.end(), rest.begin() + 1)) {
        return;
      }
      const Progress after{before.letters + reading.size(),
                           before.worth + scoring_.worth(grid_, cell, reading)};
      const auto same = std::ranges::find(progress_.begin() + first, progress_.end(), after.letters,
                                          &Progress::letters);
      if (same == progress_.end()) return progress_.push_back(after);
      if (after.worth.of_tiles > same->worth.of_tiles) *same = after;
    });
  }
  if (progress_.size() == first) return false;

  const Neighbours next = frame_.around(cell, [&](Cell other) {
    const FirstLetter letter = first_letters_[other];
    bool fits = false;
    for (const Progress& after : std::span(progress_).subspan(first))
      fits |= after.letters < word_.size() &&
              (letter == word_[after.letters] || letter == kSeveralLetters);
    return fits;
  });
  steps_.push_back({next, 0, first});
  cells_.push_back(cell);
  first_letters_[cell] = kNoLetter;
  return true;
}

void PathFinder::step_back() {
  first_letters_[cells_.back()] = first_letter(grid_, cells_.back());
  progress_.resize(steps_.back().first_progress);
  steps_.pop_back();
  cells_.pop_back();
}

}  // namespace boggle

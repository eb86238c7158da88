#include "path_finder.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace boggle {
namespace {

// Handing over a path costs about this many steps, so that listing endless paths ends in seconds.
constexpr uint64_t kStepsPerPath = 20;

}  // namespace

PathFinder::PathFinder(Grid grid, std::vector<Letter> word)
    : grid_(std::move(grid)), word_(std::move(word)), frame_(grid_), budget_(grid_.tiles.size()) {
  if (word_.empty() || !has_enough_letters()) next_start_ = static_cast<Cell>(grid_.tiles.size());
}

bool PathFinder::has_enough_letters() const {
  std::array<size_t, kNoLetter + 1> supply{};
  for (Cell cell = 0; cell < grid_.tiles.size(); ++cell) {
    const Spelling spelling = grid_.spelling(cell);
    for (const Letter letter : spelling.view()) ++supply[letter];
  }
  return std::all_of(word_.begin(), word_.end(),
                     [&](Letter letter) { return supply[letter]-- > 0; });
}

std::vector<Cell> PathFinder::next(const Poll& poll) {
  for (;;) {
    bool has_stepped = false;
    if (steps_.empty()) {
      if (next_start_ == grid_.tiles.size()) return {};
      has_stepped = try_step(frame_.place(next_start_++));
    } else if (spelled_ == word_.size() ||
               steps_.back().next_direction == FramedGrid::kDirections) {
      step_back();
    } else {
      Step& last = steps_.back();
      has_stepped = try_step(frame_.neighbour(last.place, last.next_direction++));
    }
    if (!has_stepped) continue;
    budget_.spend(spelled_ == word_.size() ? kStepsPerPath + steps_.size() : 1, poll);
    if (spelled_ == word_.size()) break;
  }
  std::vector<Cell> path;
  for (const Step& step : steps_) path.push_back(step.place.cell);
  return path;
}

bool PathFinder::try_step(FramedGrid::Place place) {
  if (frame_.letter(place) != word_[spelled_]) return false;
  const Spelling spelling = grid_.spelling(place.cell);
  const auto letters = spelling.view();
  if (letters.size() > word_.size() - spelled_ ||
      !std::equal(letters.begin() + 1, letters.end(), word_.data() + spelled_ + 1)) {
    return false;
  }
  steps_.push_back({place, spelled_, 0});
  spelled_ += letters.size();
  frame_.letter(place) = kNoLetter;
  return true;
}

void PathFinder::step_back() {
  spelled_ = steps_.back().letters_before;
  frame_.letter(steps_.back().place) = word_[spelled_];
  steps_.pop_back();
}

}  // namespace boggle

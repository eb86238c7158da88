#pragma once

#include <span>
#include <vector>

#include "board/frame.hpp"
#include "board/grid.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "search/budget.hpp"
#include "search/first_letters.hpp"
#include "search/scoring.hpp"

namespace boggle {

// Gives the paths that spell one word, smallest first, one at a time and within one Budget.
class PathFinder {
 public:
  // All three are in one alphabet, and it borrows the first two.
  PathFinder(const Grid& grid, const Scoring& scoring, std::vector<Letter> word);

  // Moves to the next path, or gives false once there are no more.
  Result<bool> next(const Poll& poll);
  // In place of `next`: takes these cells, which are a path, and says whether they spell the word.
  bool follow(std::span<const Cell> cells);
  std::vector<Position> path() const;
  uint32_t points() const;

 private:
  // One way in which the tiles so far spell the start of the word. Tiles with readings of different
  // lengths give several, and keeping them together is what makes each path come once, in order.
  struct Progress {
    size_t letters;
    Scoring::Worth worth;  // the most that the tiles can have, for that many letters
  };

  struct Step {
    Neighbours next;
    uint32_t tried;
    size_t first_progress;
  };

  bool try_step(Cell cell);
  void step_back();
  const Progress* whole_word() const;

  const Grid& grid_;
  const Scoring& scoring_;
  std::vector<Letter> word_;
  Frame frame_;
  std::vector<FirstLetter> first_letters_;
  Budget budget_;
  std::vector<Step> steps_;
  std::vector<Cell> cells_;                  // of the steps
  std::vector<Progress> progress_{{0, {}}};  // before any step, and then after each
  Cell next_start_ = 0;
};

}  // namespace boggle

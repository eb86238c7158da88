#pragma once

#include <optional>

#include "dawg.hpp"
#include "found_words.hpp"
#include "grid.hpp"
#include "poll.hpp"

namespace boggle {

// Which paths count.
struct PathFilter {
  size_t min_length = 1;
  std::optional<Cell> start = {};
  std::optional<Cell> through = {};
};

// Finds every word with its smallest path that counts, on a board of any size and alphabet.
// Throws SearchLimit if that takes more steps than the board's Budget.
FoundWords search_depth_first(const Dawg& dawg, const Grid& grid, const PathFilter& filter,
                              const Poll& poll);

}  // namespace boggle

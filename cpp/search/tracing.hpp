#pragma once

// Paths that a player draws.

#include <optional>
#include <span>
#include <vector>

#include "board/grid.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"
#include "search/scoring.hpp"
#include "words/dawg.hpp"

namespace boggle {

// Nothing unless they are all on the board, each touches the one before, and none repeats.
std::optional<std::vector<Cell>> as_path(const Grid& grid, std::span<const Position> positions);

// `grid` is the board in the dictionary's letters.
Result<Trace> trace_path(const Board& board, const Grid& grid, const Dawg& dawg,
                         const Scoring& scoring, std::span<const Position> positions,
                         const Poll& poll);

}  // namespace boggle

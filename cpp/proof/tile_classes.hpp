#pragma once

#include <cstdint>
#include <vector>

#include "boggle/poll.hpp"
#include "proof/terms.hpp"

namespace boggle {

// For each open cell, all the tiles in a few classes, each in order.
using TileClasses = std::vector<std::vector<std::vector<TileId>>>;

TileClasses choose_tile_classes(const CutWords& words, const Cells& cells, size_t tile_count,
                                const Poll& poll);

// Each cell's class in a class of boards. The numbers are shuffled, so that the first few are a
// fair sample of the work. Checkpoints depend on this order.
std::vector<size_t> choices_of_class(const TileClasses& classes, uint64_t number);
BoardClass boards_of(const TileClasses& classes, const std::vector<size_t>& choices);

}  // namespace boggle

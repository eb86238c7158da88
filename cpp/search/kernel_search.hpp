#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/frame.hpp"
#include "board/grid.hpp"
#include "boggle/poll.hpp"
#include "kernel/kernel.hpp"
#include "kernel/layouts.hpp"
#include "kernel/packed_dawg.hpp"
#include "search/word_collector.hpp"

namespace boggle {

// Runs a kernel's queue search, and does what vectors cannot: the steps onto special tiles.
class KernelSearch : Queue {
 public:
  struct Setup {
    const Kernel* kernel;
    const PackedDawg* packed;
    uint32_t min_length, max_length, word_count;
  };

  // Searches a board of up to kMaxCells tiles, or two of up to kPairedCells. False if it gave up.
  bool search(const Setup& setup, std::span<const Grid* const> grids, bool leaves_trail);
  Queue& queue() { return *this; }

  // Offers the paths of any board, a few starts at a time, for as long as they stay few enough to
  // try them all. Gives the first cell whose paths are left for another search.
  Cell collect(const Setup& setup, const Grid& grid, WordCollector& words, const Poll& poll);

 private:
  // A first step.
  struct Start {
    Cell cell = 0;
    uint32_t reading = 0;
  };
  // A step that is yet to be given a reading of its tile.
  struct Step {
    uint32_t cell, parent;
    Tagged prefix;
    uint64_t used;
  };

  void begin(const Setup& setup, std::span<const Grid* const> grids, bool has_trail);
  void drop_long_words();
  Start add_starts(uint32_t board, Start first, uint32_t most);
  uint32_t add_detours(const Level& level);
  void add(const Step& step, uint32_t slot, uint32_t reading);
  void add_reading(const Step& step, uint64_t edge, const Grid& grid, Cell tile, uint32_t index);
  bool is_on_path(uint32_t step, uint32_t cell) const;
  void offer_finds(WordCollector& words);
  void offer(uint32_t find, WordCollector& words) const;

  Setup setup_;
  std::array<const Grid*, kMaxBoards> grids_;
  CellGraphWriter graphs_;
  std::optional<Frame> frame_;  // if the cells are places
  bool has_trail_;
  uint32_t first_, count_;  // of the level that is being written; with no trail, `first_` is zero
};

}  // namespace boggle

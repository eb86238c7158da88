#pragma once

// What a kernel takes and gives. Files that are built with vector flags include this, so it holds
// plain data only: the linker could pick their copy of an inline function for every caller.

#include <cstdint>

namespace boggle {

// A bit of a packed edge. It stands for one letter, or for a few rare ones.
using Symbol = uint8_t;
inline constexpr uint32_t kMaxSymbols = 24;
inline constexpr Symbol kHoleSymbol = 30;  // which no edge has
inline constexpr Symbol kAnySymbol = 31;   // which every edge that leads on has

// This slot holds zero, the edge to nothing.
inline constexpr uint32_t kEmptySlot = 255;
// This slot holds an edge that ends a word, and adds nothing to its rank.
inline constexpr uint32_t kEndSlot = 256;

// The kernels number the letters in their own way: each has the symbol of its number modulo
// `symbol_count`. Qu has a spare number, and the symbol of q.
//
// The edge for a letter is at slot `base + letter`, and the root's base is zero. A node that has a
// symbol has a slot for each of that symbol's letters, with zero for those that it lacks. From its
// lowest bit, an edge holds:
//   symbol_count bits   the symbols that its target has edges for
//   1 bit               whether its target ends a word
//   the bits between    its rank offset
//   base_bits bits      its target's base
struct PackedEdges {
  const uint64_t* slots;
  uint32_t symbol_count;
  uint32_t base_bits;
  // The symbols that have a first letter, those that have a second, and so on, ended by zero.
  const uint32_t* layers;
};

// A set of cells is one or two 32-bit parts.
inline constexpr uint32_t kCellsPerPart = 32;
inline constexpr uint32_t kMaxParts = 2;
inline constexpr uint32_t kMaxCells = kCellsPerPart * kMaxParts;
inline constexpr uint32_t kMaxBoards = 2;

// A prefix in 32 bits. From the lowest: its rank, which board it is on, and 64 plus its length
// less the shortest length that counts. So the sign bit says that a word is long enough. Ranks on
// the second board follow on from those of the first. See tagged.hpp.
using Tagged = uint32_t;
inline constexpr uint32_t kBoardShift = 24;
inline constexpr uint32_t kLengthShift = 25;

// One or two small boards as one graph, with a cell for each tile. Two boards that are searched
// together fill the lanes better than one.
struct alignas(64) CellGraph {
  uint32_t letters[kMaxCells];
  uint32_t neighbours[kMaxParts][kMaxCells];
  uint32_t cells_of_symbol[kMaxParts][kAnySymbol + 1];
  uint32_t specials[kMaxParts];
  uint32_t qu_cells[kMaxParts];  // from the highest bit down
  uint32_t cell_count;
  bool specials_are_wild;
  bool leaves_trail;
};

// A board of any size, as a record for each place of its Frame. A step's cell is a place, and its
// sets are a window on a board eight wide that wraps round, with its own tile at kOwnBit.
//
// A record has 64 bits:
//   five from each of kSymbolFields   31 minus that neighbour's symbol, which is the left shift
//                                     that brings the symbol's bit of an edge to the sign
//   32 plus each of kWindowBits       whether that neighbour is a special tile
//   kLengthShift                      whether the place holds Qu
//   the top byte                      the place's letter, or zero for a special tile
struct Surroundings {
  const uint64_t* records;
  uint32_t width;
  bool has_specials, specials_are_wild;
};
inline constexpr uint32_t kOwnBit = 9;
inline constexpr uint32_t kWindowBits[] = {0, 1, 2, 8, 10, 16, 17, 18};
inline constexpr uint32_t kSymbolFields[] = {0, 5, 10, 15, 20, 26, 35, 43};
// Two tiles share a bit of the window once they are eight rows or columns apart. So on a path of
// more tiles than this, a set bit is only a hint, which the path itself must confirm.
inline constexpr uint32_t kMostTrustedTiles = 7;

inline constexpr uint32_t kMaxLanes = 16;
// A kernel gives up once its steps pass this.
inline constexpr uint32_t kMaxSteps = 1 << 17;
inline constexpr uint32_t kNoStep = kMaxSteps;

// A kernel's working memory, of which a usual board touches the first few kilobytes of each array.
// A level is the steps onto the first tile of every path, or the second, and so on. Steps are
// numbered through all levels, and each level starts at a multiple of kMaxLanes.
struct alignas(64) Queue {
  // The slack takes what a vector of prefixes leads to, and keeps the arrays in different cache
  // sets.
  static constexpr uint32_t kSize = kMaxSteps + (2 * kMaxCells + 15) * kMaxLanes;

  // Prefixes, with their candidates: the cells that are known to extend them.
  struct Prefixes {
    uint32_t base[kSize];
    Tagged rank[kSize];
    uint32_t used[kMaxParts][kSize];
    uint32_t candidates[kMaxParts][kSize];  // on Surroundings, the second part is the place
    uint32_t step[kSize];
    // For a detour, its edge's low half. On a wild tile, where the candidates are symbols: its
    // cell, and in the highest byte what makes a symbol a letter.
    uint32_t extra[kSize];
  };
  Prefixes prefixes;
  // A detour is a step that plain vector code cannot take: onto a special tile, or onto one that
  // the window only hints at. The kernel takes those onto wild tiles, and `take_detours` any
  // others.
  Prefixes detours;

  // The latest level. The caller writes the first one's slots, ranks and cells.
  struct {
    uint32_t slot[kSize];
    Tagged rank[kSize];
    uint32_t used[kMaxParts][kSize];
    uint64_t edge[kSize];
    uint64_t record[kSize];
    uint32_t reach[kMaxParts][kSize];
  } steps;

  // By a step's number, what leads back to its path's start. A search that needs no paths leaves no
  // trail: it writes only `cell`, from index zero for each level.
  struct {
    uint32_t cell[kSize];
    uint32_t parent[kSize];
    uint32_t reading[kSize];  // of a special tile; of a wild one, the number of its letter
  } trail;

  // The result: the words that are long enough, once for each path.
  Tagged found[kSize];
  uint32_t found_step[kSize];  // if there is a trail
  uint32_t found_count;
  uint32_t found_by_level[kMaxCells];  // how many had been found by the end of each
  uint32_t level_count;
  uint32_t step_total;
  // From `count_words`: the stamp that each find's word had before. A find is its word's first if
  // that is not this search's stamp.
  uint32_t earlier_stamp[kSize];

  // The level that the detours come from, and the next one so far.
  struct Level {
    uint32_t first, next_first, next_count, detour_count;
  };
  // Adds their steps to the next level, and gives its count. It stops once that passes kMaxSteps.
  uint32_t (*take_detours)(Queue&, const Level&);
};

struct WordCounts {
  uint32_t by_tag[256];  // by a word's highest byte; whoever reads them sets them back to zero
  Tagged longest;        // no word is longer than this
};

// The vector code of one target. A search takes the count of first steps, and gives false on giving
// up.
struct Kernel {
  const char* name;
  bool (*search_graph)(const PackedEdges&, const CellGraph&, Queue&, uint32_t);
  bool (*search_surroundings)(const PackedEdges&, const Surroundings&, Queue&, uint32_t);
  // `stamps` has a byte for each rank, all less than `stamp`.
  void (*count_words)(Queue&, uint8_t* stamps, uint8_t stamp, Tagged empty_prefix, WordCounts&);
};

extern const Kernel kPortableKernel, kAvx2Kernel, kAvx512Kernel, kNeonKernel, kSimd128Kernel;

}  // namespace boggle

#pragma once

// Branch and bound over a class's terms.
//
// The terms form a tree with a level for each open cell. A node's first child holds the terms that
// skip its cell, and the others those of each tile there. No board earns more from a node than from
// its first child plus the best of the others. Putting a tile on the top cell merges that tile's
// child with the first, which lowers the bound, since the two must now agree on the cells below.
//
// All of it is lazy. A node starts as unsorted terms, or as two nodes to be merged, with their sum
// as its bound. It gets children only if that bound is too high for the question at hand.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "boggle/poll.hpp"
#include "proof/terms.hpp"

namespace boggle {

inline constexpr int64_t kEndSearch = INT64_MAX;

class TermTree {
 public:
  struct Visitor {
    // Whether to go on from the tiles of the first cells.
    std::function<bool(std::span<const TileId>)> enters;
    // Takes a board, and returns the least score from then on, which must not fall, or kEndSearch.
    std::function<int64_t(std::span<const TileId>)> takes;
  };

  explicit TermTree(size_t most_nodes) : most_nodes_(most_nodes) {}

  // Offers, in order, every board of the class whose terms add up to `least`. Gives false if it ran
  // out of nodes on the way.
  bool search(const BoardClass& boards, const TermFormat& format, std::span<const uint32_t> points,
              int64_t least, const Visitor& visitor, const Poll& poll);

  std::vector<Term> terms;  // to be filled before each search, which reorders them

 private:
  using Ref = uint32_t;
  // The last two are closed: they have no children yet. `same_as` relies on this order.
  enum class Kind : uint8_t {
    kPoints,    // no cell matters
    kBranches,  // children from `first` on; `second` has a bit for each, and bit 0 is always set
    kSame,      // as the node `first`
    kTerms,  // `second` terms from `first` on, which all skip or agree on the cells before `level`
    kMerge,  // of the nodes `first` and `second`
  };
  struct Node {
    uint16_t bound;  // in units; it stops at kMostUnits, which is above any goal
    Kind kind;
    bool is_tight;  // no work can lower the bound
    uint8_t level;
    uint8_t depth;  // of the search, when it was made: its children must last as long as it does
    uint8_t count;  // of its children
    uint32_t first, second;
  };
  struct Tally {
    uint64_t sum = 0;  // of some terms: their units << kCountBits, plus their count
    Term any = 0;      // the bits that any of them has
  };
  // The nodes made at one depth of the search, which are freed when it backs out.
  struct Arena {
    Ref next = 0, end = 0;
    std::vector<Ref> blocks;
  };

  static constexpr int32_t kMostUnits = 0xFFFF;
  static constexpr Ref kBlock = 4096;
  static constexpr size_t kKeyCount = 32 * 32;
  static constexpr uint32_t kCountBits = 24, kCountMask = (1u << kCountBits) - 1;

  static uint16_t units_of(uint64_t sum) {
    return static_cast<uint16_t>(std::min<uint64_t>(sum >> kCountBits, kMostUnits));
  }
  static uint16_t sum_of(const Node& a, const Node& b) {
    return static_cast<uint16_t>(std::min(a.bound + b.bound, kMostUnits));
  }

  void fill(Ref node, size_t depth);
  void tighten(Ref node, int32_t goal);
  void work_on(Ref node, int32_t goal);
  Node unsorted(uint32_t start, Tally tally, size_t level) const;
  Ref opened(Ref node);
  void sort_terms(Node& node);
  Node branches(size_t level, size_t first_key, uint32_t present, uint32_t& start);
  Node two_levels(size_t level, uint32_t& start);
  void merge(Node& node);
  Node merged(Ref one, Ref other, uint8_t depth) const;
  Node same_as(Ref node) const;
  Ref allocate(uint32_t count, uint8_t depth);
  void aim_at(int64_t least);

  std::unique_ptr<Node[]> nodes_;
  size_t most_nodes_, capacity_ = 0;
  std::vector<Ref> free_blocks_;
  std::array<Arena, 17> arenas_;
  bool is_full_ = false;

  const BoardClass* boards_ = nullptr;
  const Visitor* visitor_ = nullptr;
  const Poll* poll_ = nullptr;
  TermFormat format_{};
  std::array<uint8_t, 65> level_by_width_{};
  std::array<uint64_t, 128> sums_{};  // by a term's last field: its part of a Tally's sum
  std::array<Tally, kKeyCount> tallies_{};
  std::array<uint32_t, kKeyCount> places_{};
  std::array<Term, kMostProofCells + 1> below_{};
  uint8_t level_count_ = 0;
  std::vector<Term> spare_;  // for sorting
  int64_t unit_ = 1;
  int32_t goal_ = 0;  // a bound of this or less rules boards out
  std::array<TileId, kMostProofCells> tiles_{};
};

}  // namespace boggle

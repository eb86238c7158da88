#include "proof/term_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace boggle {
namespace {

constexpr int64_t kUnitsPerGoal = 1 << 15;

// Without the instruction, which old processors lack, std::popcount is a call.
constexpr uint8_t count_of(uint32_t bits) {
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return static_cast<uint8_t>(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

}  // namespace

bool TermTree::search(const BoardClass& boards, const TermFormat& format,
                      std::span<const uint32_t> points, int64_t least, const Visitor& visitor,
                      const Poll& poll) {
  boards_ = &boards;
  visitor_ = &visitor;
  poll_ = &poll;
  format_ = format;
  level_count_ = static_cast<uint8_t>(boards.size());
  for (size_t level = 0; level <= level_count_; ++level) below_[level] = format.below(level);
  for (size_t level = 0, width = 65; width-- > 0;) {
    while (level < boards.size() && width <= format.shift(level)) ++level;
    level_by_width_[width] = static_cast<uint8_t>(level);
  }
  // Points are rounded up to whole units, so that a bound fits in 16 bits and is still a bound.
  unit_ = std::max<int64_t>(least, 0) / kUnitsPerGoal + 1;
  aim_at(least);
  for (size_t i = 0; i < points.size(); ++i) {
    const int64_t units = std::min<int64_t>((points[i] + unit_ - 1) / unit_, kMostUnits);
    sums_[i] = static_cast<uint64_t>(units) << kCountBits | 1;
  }

  if (spare_.size() < terms.size()) spare_ = std::vector<Term>(terms.size());
  const size_t capacity =
      std::max(std::min(4 * terms.size() + 64 * kBlock, most_nodes_) / kBlock, size_t{2}) * kBlock;
  if (capacity > capacity_) {
    nodes_.reset();
    nodes_.reset(new Node[capacity_ = capacity]);
  }
  arenas_ = {};
  free_blocks_.clear();
  // The first block is spare, for the nodes that are made once there is no room.
  for (size_t block = capacity; (block -= kBlock) > 0;)
    free_blocks_.push_back(static_cast<Ref>(block));
  is_full_ = false;

  const Ref root = allocate(1, 0);
  Tally all;
  for (const Term term : terms)
    all = {all.sum + sums_[term & below_[level_count_]], all.any | term};
  nodes_[root] = unsorted(0, all, 0);
  fill(root, 0);
  return !is_full_;
}

void TermTree::aim_at(int64_t least) {
  // No bound above the largest can be trusted to rule anything out.
  const int64_t goal = std::min<int64_t>(least <= 0 ? -1 : (least - 1) / unit_, kMostUnits - 1);
  goal_ = least == kEndSearch ? kMostUnits : static_cast<int32_t>(goal);
}

void TermTree::fill(Ref at, size_t depth) {
  // The root's children do its work anyway.
  if (depth > 0) tighten(at, goal_);
  if (nodes_[at].bound <= goal_ || is_full_) return;
  if (depth == boards_->size()) return aim_at(visitor_->takes(std::span(tiles_).first(depth)));

  const Node node = nodes_[at = opened(at)];
  const bool matters = node.kind == Kind::kBranches && node.level == depth;
  const Ref skipping = matters ? node.first : at;
  const auto deeper = static_cast<uint8_t>(depth + 1);
  Ref child = node.first;
  for (uint8_t choice = 0; choice < (*boards_)[depth].size() && !is_full_; ++choice) {
    tiles_[depth] = (*boards_)[depth][choice];
    const bool has_terms = matters && node.second >> (choice + 1) & 1;
    const Node next = has_terms ? merged(skipping, ++child, deeper) : same_as(skipping);
    if (next.bound <= goal_ || !visitor_->enters(std::span(tiles_).first(deeper))) continue;
    const Ref place = allocate(1, deeper);
    if (is_full_) return;
    nodes_[place] = next;
    fill(place, deeper);
    Arena& arena = arenas_[deeper];
    free_blocks_.insert(free_blocks_.end(), arena.blocks.rbegin(), arena.blocks.rend());
    arena.blocks.clear();
    arena.next = arena.end = 0;
  }
}

// Works on a node until its bound is `goal` or less, or is tight.
inline void TermTree::tighten(Ref at, int32_t goal) {
  const bool is_loose = !nodes_[at].is_tight, is_too_high = nodes_[at].bound > goal;
  if (is_loose & is_too_high) work_on(at, goal);
}

void TermTree::work_on(Ref at, int32_t goal) {
  Node& node = nodes_[at];
  if (node.kind == Kind::kMerge) {
    // Other merges share the work on its two parts, and that may be enough.
    tighten(node.first, goal - nodes_[node.second].bound);
    tighten(node.second, goal - nodes_[node.first].bound);
    node.bound = std::min(node.bound, sum_of(nodes_[node.first], nodes_[node.second]));
    if (node.bound <= goal) return;
  }
  if (const Ref real = opened(at); real != at) {
    tighten(real, goal);
    node = same_as(real);
    return;
  }
  if (node.is_tight || node.bound <= goal || is_full_) return;

  const Ref skipping = node.first, end = skipping + node.count;
  uint64_t top = 0;
  for (Ref child = skipping + 1; child < end; ++child) {
    top = std::max(top, uint64_t{nodes_[child].bound} << 32 | child);
  }
  const auto best = static_cast<Ref>(top);
  tighten(skipping, goal - nodes_[best].bound);
  const int32_t base = nodes_[skipping].bound;
  // Once one child cannot get down to its goal, the others need only get down to that child.
  tighten(best, goal - base);
  int32_t most = nodes_[best].bound;
  for (Ref child = skipping + 1; child < end; ++child) {
    if (nodes_[child].bound <= most) continue;
    tighten(child, std::max(goal - base, most));
    most = std::max<int32_t>(most, nodes_[child].bound);
  }
  node.bound = static_cast<uint16_t>(std::min(base + most, kMostUnits));
  node.is_tight = node.bound > goal;
}

// The node that this one stands for, as points or as branches.
inline TermTree::Ref TermTree::opened(Ref at) {
  if (nodes_[at].kind == Kind::kSame) at = nodes_[at].first;
  Node& node = nodes_[at];
  if (node.kind == Kind::kTerms) sort_terms(node);
  if (node.kind == Kind::kMerge) merge(node);
  return at;
}

// The closed node of some terms that agree on the cells before `level`.
TermTree::Node TermTree::unsorted(uint32_t start, Tally tally, size_t level) const {
  const auto count = static_cast<uint32_t>(tally.sum & kCountMask);
  const auto bound = units_of(tally.sum);
  const uint8_t next = level_by_width_[std::bit_width(tally.any & below_[level])];
  const bool is_points = next == level_count_;
  return {bound,
          is_points ? Kind::kPoints : Kind::kTerms,
          static_cast<bool>(is_points | (count == 1)),
          next,
          0,
          0,
          start,
          count};
}

// A counting sort on one cell's tiles, or on two cells' where the terms are many.
void TermTree::sort_terms(Node& node) {
  const std::span<Term> all(terms.data() + node.first, node.second);
  const size_t level = node.level;
  const size_t last = all.size() >= kKeyCount && level + 1 < level_count_ ? level + 1 : level;
  const uint32_t shift = format_.shift(last);
  const Term keys = below_[level] >> shift, earning = below_[level_count_];
  uint32_t present = 1;
  Term* copy = spare_.data();
  for (const Term term : all) {
    const Term key = term >> shift & keys;
    *copy++ = term;
    tallies_[key].sum += sums_[term & earning];
    tallies_[key].any |= term;
    present |= 1u << key % 32;
  }
  uint32_t start = node.first;
  const Node closed = node;
  node = last == level ? branches(level, 0, present, start) : two_levels(level, start);
  node.bound = closed.bound;
  node.is_tight = closed.is_tight;

  // Four at a time, so that a term need not wait for the place of the one before.
  const Term* next = spare_.data();
  Term* const out = terms.data();
  for (; copy - next >= 4; next += 4) {
    const std::array four{next[0], next[1], next[2], next[3]};
    std::array<Term, 4> key;
    std::array<uint32_t, 4> place;
    for (size_t i = 0; i < 4; ++i) {
      place[i] = places_[key[i] = four[i] >> shift & keys];
      for (size_t before = 0; before < i; ++before) place[i] += key[before] == key[i];
    }
    for (size_t i = 0; i < 4; ++i) {
      out[place[i]] = four[i];
      places_[key[i]] = place[i] + 1;
    }
  }
  for (; next < copy; ++next) out[places_[*next >> shift & keys]++] = *next;
}

// These two use up the tallies, and give each key its place among the terms from `start` on.
inline TermTree::Node TermTree::branches(size_t level, size_t first_key, uint32_t present,
                                         uint32_t& start) {
  const uint8_t count = count_of(present);
  const Ref children = allocate(count, 0);
  Ref child = children;
  for (uint32_t left = present; left; left &= left - 1) {
    const size_t key = first_key + static_cast<size_t>(std::countr_zero(left));
    const Tally tally = std::exchange(tallies_[key], {});
    nodes_[child++] = unsorted(places_[key] = start, tally, level + 1);
    start += static_cast<uint32_t>(tally.sum & kCountMask);
  }
  return {kMostUnits, Kind::kBranches, false,    static_cast<uint8_t>(level),
          0,          count,           children, present};
}

TermTree::Node TermTree::two_levels(size_t level, uint32_t& start) {
  const uint32_t low_bits = format_.shift(level) - format_.shift(level + 1);
  std::array<Node, TermFormat::kMostTiles + 1> made;
  uint32_t present = 0;
  uint8_t count = 0;
  for (size_t high = 0; high <= (*boards_)[level].size(); ++high) {
    uint32_t below = 1;
    uint64_t sum = 0;
    for (size_t low = 0; low <= (*boards_)[level + 1].size(); ++low) {
      sum += tallies_[high << low_bits | low].sum;
      below |= uint32_t{tallies_[high << low_bits | low].sum > 0} << low;
    }
    if (sum == 0 && high > 0) continue;
    present |= 1u << high;
    Node& child = made[count++] = branches(level + 1, high << low_bits, below, start);
    child.bound = units_of(sum);
    if (child.count == 1) child = nodes_[child.first];
  }
  const Ref children = allocate(count, 0);
  std::copy_n(made.begin(), count, &nodes_[children]);
  return {kMostUnits, Kind::kBranches, false,    static_cast<uint8_t>(level),
          0,          count,           children, present};
}

void TermTree::merge(Node& node) {
  Ref one = opened(node.first), other = opened(node.second);
  if (nodes_[one].level > nodes_[other].level) std::swap(one, other);
  const Node a = nodes_[one], b = nodes_[other];
  const auto sum = sum_of(a, b);
  if (a.kind == Kind::kPoints || is_full_) {
    node = {sum, Kind::kPoints, true, level_count_, 0, 0, 0, 0};
    return;
  }
  const bool is_level = a.level == b.level;
  const uint32_t of_b = is_level ? b.second : 1, present = a.second | of_b;
  const uint8_t count = count_of(present);
  const Ref children = allocate(count, node.depth);
  // No branch asks which of the two has a child, since no processor could predict it.
  struct Pair {
    Ref child, a, b;
  };
  std::array<Pair, TermFormat::kMostTiles + 2> pairs;
  Pair next{children, a.first, is_level ? b.first : other}, *pair = pairs.data();
  for (uint32_t left = present; left; left &= left - 1) {
    const int digit = std::countr_zero(left);
    const uint32_t in_a = a.second >> digit & 1, in_b = of_b >> digit & 1;
    nodes_[next.child] = same_as(next.b ^ ((next.a ^ next.b) & (0 - in_a)));
    *pair = next;
    pair += in_a & in_b;
    next = {next.child + 1, next.a + in_a, next.b + in_b};
  }
  while (pair-- != pairs.data()) nodes_[pair->child] = merged(pair->a, pair->b, node.depth);
  node = {std::min(node.bound, sum),
          Kind::kBranches,
          node.is_tight,
          a.level,
          node.depth,
          count,
          children,
          present};
}

inline TermTree::Node TermTree::merged(Ref one, Ref other, uint8_t depth) const {
  const Node &a = nodes_[one], &b = nodes_[other];
  if ((a.bound == 0) | (b.bound == 0)) return same_as(a.bound == 0 ? other : one);
  const auto sum = sum_of(a, b);
  const bool a_is_points = a.kind == Kind::kPoints, b_is_points = b.kind == Kind::kPoints;
  const bool is_tight = (a_is_points & b.is_tight) | (b_is_points & a.is_tight);
  return {sum,      (a_is_points & b_is_points) ? Kind::kPoints : Kind::kMerge,
          is_tight, level_count_,
          depth,    0,
          one,      other};
}

// Only a node that is yet to be opened cannot be copied.
inline TermTree::Node TermTree::same_as(Ref at) const {
  Node node = nodes_[at];
  const uint32_t is_closed = 0 - uint32_t{node.kind >= Kind::kTerms};
  node.kind = std::min(node.kind, Kind::kSame);
  node.first ^= (node.first ^ at) & is_closed;
  return node;
}

inline TermTree::Ref TermTree::allocate(uint32_t count, uint8_t depth) {
  Arena& arena = arenas_[depth];
  if (arena.next + count > arena.end) {
    (*poll_)();
    if ((is_full_ |= free_blocks_.empty())) return 0;
    arena.blocks.push_back(arena.next = free_blocks_.back());
    arena.end = arena.next + kBlock;
    free_blocks_.pop_back();
  }
  return (arena.next += count) - count;
}

}  // namespace boggle

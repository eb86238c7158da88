#include "proof/terms.hpp"

#include <algorithm>
#include <bit>

namespace boggle {
namespace {

constexpr size_t kStepsPerPoll = 65536;

// The terms of one word, which has two paths with the same term where it repeats a tile.
class TermSet {
 public:
  void clear(size_t most) {
    bits_ = static_cast<uint32_t>(std::bit_width(2 * most + 1));
    slots_.assign(size_t{1} << bits_, 0);
  }

  bool insert(Term term) {
    size_t at = term * 0x9E3779B97F4A7C15 >> (64 - bits_);
    for (; slots_[at]; at = (at + 1) & (slots_.size() - 1)) {
      if (slots_[at] == term) return false;
    }
    slots_[at] = term;
    return true;
  }

 private:
  std::vector<Term> slots_;
  uint32_t bits_ = 0;
};

}  // namespace

std::optional<TermFormat> TermFormat::of(const BoardClass& boards, const CutWords& words) {
  TermFormat format{};
  size_t level = boards.size();
  format.tops[level] = static_cast<uint32_t>(std::bit_width(words.points.size() | 1));
  while (level-- > 0) {
    if (boards[level].size() > kMostTiles) return {};
    format.tops[level] =
        format.shift(level) + static_cast<uint32_t>(std::bit_width(boards[level].size()));
  }
  return format.tops[0] <= 64 ? std::optional(format) : std::nullopt;
}

size_t TermLister::find_paths(const BoardClass& boards, size_t most) {
  std::vector<CellBits> allowed = words_.fixed_cells;
  for (size_t level = 0; level < boards.size(); ++level) {
    for (const TileId tile : boards[level]) allowed[tile] |= 1u << cells_.open[level];
  }
  std::vector<uint32_t> kinds;
  cells_of_kind_.clear();
  for (const CellBits cells : allowed) {
    const auto kind = std::ranges::find(cells_of_kind_, cells) - cells_of_kind_.begin();
    if (kind == std::ssize(cells_of_kind_)) cells_of_kind_.push_back(cells);
    kinds.push_back(static_cast<uint32_t>(kind));
  }
  if (kinds != kinds_) {
    kinds_ = kinds;
    group_words();
  }
  paths_.clear();
  paths_.resize(patterns_.size());
  path_count_ = 0;
  most_paths_ = most;
  walk(0, ~CellBits{0}, 0, 0);
  return path_count_;
}

void TermLister::group_words() {
  patterns_.assign(1, {});
  std::vector<uint32_t> ends;
  for (const CutWords::Cut& cut : words_.cuts) {
    if (++steps_ % kStepsPerPoll == 0) poll_();
    uint32_t at = 0;
    for (const TileId tile : words_.of(cut)) {
      const uint32_t parent = at, kind = kinds_[tile];
      for (at = patterns_[parent].first_child; at && patterns_[at].kind != kind;) {
        at = patterns_[at].next_sibling;
      }
      if (at) continue;
      patterns_.push_back({0, patterns_[parent].first_child, kind});
      at = patterns_[parent].first_child = static_cast<uint32_t>(patterns_.size() - 1);
    }
    ++patterns_[at].cut_count;
    ends.push_back(at);
  }
  uint32_t total = 0;
  for (Pattern& pattern : patterns_) pattern.first_cut = total += pattern.cut_count;
  cuts_.resize(total);
  while (total-- > 0) cuts_[--patterns_[ends[total]].first_cut] = &words_.cuts[total];
}

void TermLister::walk(uint32_t parent, CellBits near, CellBits used, uint64_t path) {
  if (++steps_ % kStepsPerPoll == 0) poll_();
  for (uint32_t at = patterns_[parent].first_child; at; at = patterns_[at].next_sibling) {
    const Pattern& pattern = patterns_[at];
    for (CellBits next = near & cells_of_kind_[pattern.kind]; next; next &= next - 1) {
      if (path_count_ > most_paths_) return;
      const auto cell = static_cast<uint32_t>(std::countr_zero(next));
      if (pattern.cut_count > 0) paths_[at].push_back(path << 4 | cell);
      path_count_ += pattern.cut_count;
      const CellBits now = used | 1u << cell;
      if (pattern.first_child) walk(at, cells_.around[cell] & ~now, now, path << 4 | cell);
    }
  }
}

void TermLister::list(const BoardClass& boards, const TermFormat& format,
                      std::vector<Term>& terms) const {
  // By tile and cell, its part of a term. On a fixed cell it has none.
  std::vector<std::array<Term, 16>> parts(kinds_.size());
  for (size_t level = 0; level < boards.size(); ++level) {
    for (size_t index = 0; index < boards[level].size(); ++index) {
      parts[boards[level][index]][cells_.open[level]] = Term{index + 1} << format.shift(level);
    }
  }

  terms.resize(path_count_);
  Term* out = terms.data();
  TermSet seen;
  std::vector<uint64_t> distinct;
  for (size_t at = 0; at < patterns_.size(); ++at) {
    if (paths_[at].empty()) continue;
    poll_();
    const Pattern& pattern = patterns_[at];
    const CutWords::Cut* before = nullptr;
    for (const CutWords::Cut* cut :
         std::span(cuts_).subspan(pattern.first_cut, pattern.cut_count)) {
      std::array<const Term*, 16> rows;
      const size_t length = cut->length;
      for (size_t i = 0; i < length; ++i) rows[i] = parts[words_.of(*cut)[length - 1 - i]].data();
      const auto term_on = [&](uint64_t path) {
        Term term = cut->earning;
        for (size_t i = 0; i < length; ++i, path >>= 4) term |= rows[i][path & 15];
        return term;
      };
      // Words with the same repeats lose the same paths, so only the first of them is checked.
      if (before && before->repeats == cut->repeats) {
        for (const uint64_t path : distinct) *out++ = term_on(path);
        continue;
      }
      before = cut;
      seen.clear(paths_[at].size());
      distinct.clear();
      for (const uint64_t path : paths_[at]) {
        if (!seen.insert(*out = term_on(path))) continue;
        distinct.push_back(path);
        ++out;
      }
    }
  }
  terms.resize(static_cast<size_t>(out - terms.data()));
}

}  // namespace boggle

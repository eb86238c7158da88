#include "kernel/packed_dawg.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <span>

namespace boggle {
namespace {

static_assert(kEmptySlot == kNoLetter, "a hole's first edge leads to nothing");

constexpr uint32_t kMostBaseBits = 28;

uint32_t bits_for(size_t value) { return static_cast<uint32_t>(std::bit_width(value)); }

// The edge for Qu, whose letter is the one after the alphabet's last.
std::optional<Dawg::Edge> qu_edge(const Dawg& dawg, NodeId id, Letter q, Letter u) {
  const Dawg::Edge* const first = dawg.find_edge(id, q);
  const Dawg::Edge* const second = first ? dawg.find_edge(first->target, u) : nullptr;
  if (!second || dawg.alphabet().size() == kMaxAlphabet) return {};
  Dawg::Edge both = *second;
  both.rank_offset += first->rank_offset;
  both.letter = static_cast<Letter>(dawg.alphabet().size());
  return both;
}

// Calls `take(node, edge)` for each edge that gets a slot.
void for_each_edge(const Dawg& dawg, const auto& take) {
  const Letter q = dawg.alphabet().letter(U'q'), u = dawg.alphabet().letter(U'u');
  for (NodeId id = 0; id < dawg.node_count(); ++id) {
    for (const Dawg::Edge& edge : dawg.edges(id)) take(id, edge);
    if (const auto edge = qu_edge(dawg, id, q, u)) take(id, *edge);
  }
}

uint32_t rank_offset_bits(const Dawg& dawg) {
  WordRank any = 0;
  for_each_edge(dawg, [&](NodeId id, const Dawg::Edge& edge) {
    any |= id == dawg.root() ? 0 : edge.rank_offset;
  });
  return bits_for(any);
}

// Finds room for nodes in one another's gaps.
class SlotMap {
 public:
  // Takes the slot at the returned base plus each letter.
  uint32_t claim(std::span<const Letter> letters) {
    // Gaps that a node has passed over will seldom suit a later one with as many slots.
    uint32_t& block = first_block_[letters.size()];
    uint64_t bases = free_bases(block, letters);
    while (bases == 0) bases = free_bases(++block, letters);
    const uint32_t base = block * 64 + std::countr_zero(bases);
    for (const Letter letter : letters) {
      taken_[(base + letter) / 64] |= uint64_t{1} << (base + letter) % 64;
    }
    return base;
  }

 private:
  // A block is 64 slots. A node's slots lie within this many blocks after that of its base.
  static constexpr size_t kBlocksPerNode = (kNoLetter + 1) / 64;

  // A bit for each of the block's 64 bases at which the node fits.
  uint64_t free_bases(uint32_t block, std::span<const Letter> letters) {
    if (block + kBlocksPerNode >= taken_.size()) taken_.resize(2 * (block + kBlocksPerNode));
    uint64_t blocked = 0;
    for (const Letter letter : letters) {
      const uint64_t* const pair = &taken_[block + letter / 64];
      blocked |= pair[0] >> letter % 64 | pair[1] << 1 << (63 - letter % 64);
    }
    return ~blocked;
  }

  std::vector<uint64_t> taken_ = {~0ull, ~0ull, ~0ull, ~0ull, 1};  // the root's slots, and kEndSlot
  std::array<uint32_t, kMaxAlphabet + 1> first_block_{};
};

}  // namespace

PackedDawg::PackedDawg(const Dawg& dawg) {
  const uint32_t spare_bits = 63 - rank_offset_bits(dawg);
  // Fewer symbols take more slots, which may need more bits, and so leave fewer symbols again.
  size_t slot_count = dawg.edge_count() + dawg.edge_count() / 8 + kEndSlot + 1;
  while (bits_for(slot_count) <= kMostBaseBits) {
    symbol_count_ = std::min(spare_bits - bits_for(slot_count), kMaxSymbols);
    base_bits_ = std::min(spare_bits - symbol_count_, kMostBaseBits);
    choose_symbols(dawg);
    const std::vector<uint32_t> masks = symbol_masks(dawg);
    const std::vector<uint32_t> bases = place_nodes(dawg, masks);
    slot_count = size_t{*std::max_element(bases.begin(), bases.end())} + kEndSlot + 1;
    if (bits_for(slot_count) <= base_bits_) {
      write_edges(dawg, masks, bases, slot_count);
      return;
    }
  }
}

// From the commonest letter down, each takes the least used symbol that still has a number free.
void PackedDawg::choose_symbols(const Dawg& dawg) {
  std::array<size_t, kMaxAlphabet> uses{};
  for (NodeId id = 0; id < dawg.node_count(); ++id) {
    for (const Dawg::Edge& edge : dawg.edges(id)) ++uses[edge.letter];
  }
  std::vector<Letter> letters(dawg.alphabet().size());
  std::iota(letters.begin(), letters.end(), Letter{0});
  std::ranges::sort(
      letters, [&](Letter a, Letter b) { return std::pair(uses[b], a) < std::pair(uses[a], b); });
  std::vector<size_t> loads(symbol_count_), counts(symbol_count_);
  letters_.fill(kNoLetter);
  layers_.assign(letters.size() + 1, 0);
  for (const Letter letter : letters) {
    const auto lightest = static_cast<Symbol>(std::ranges::min_element(loads) - loads.begin());
    const size_t layer = counts[lightest]++, number = layer * symbol_count_ + lightest;
    loads[lightest] =
        number + symbol_count_ < kEmptySlot ? loads[lightest] + uses[letter] : SIZE_MAX;
    plain_[letter] = {0, static_cast<uint8_t>(number), lightest};
    letters_[number] = letter;
    layers_[layer] |= 1u << lightest;
  }
  if (letters.size() == kMaxAlphabet) return;
  last_plain_ = Grid::kQu;
  plain_[last_plain_] = {
      0, static_cast<uint8_t>(std::ranges::find(letters_, kNoLetter) - letters_.begin()),
      symbol(dawg.alphabet().letter(U'q'))};
}

std::vector<uint32_t> PackedDawg::symbol_masks(const Dawg& dawg) const {
  std::vector<uint32_t> masks(dawg.node_count());
  for (NodeId id = 0; id < dawg.node_count(); ++id) {
    for (const Dawg::Edge& edge : dawg.edges(id)) masks[id] |= 1u << symbol(edge.letter);
  }
  return masks;
}

// Breadth first, so that the short prefixes, which every board visits, share cache lines.
std::vector<uint32_t> PackedDawg::place_nodes(const Dawg& dawg,
                                              const std::vector<uint32_t>& masks) const {
  std::array<std::vector<Letter>, kMaxSymbols> letters_of;
  for (Letter letter = 0; letter < dawg.alphabet().size(); ++letter) {
    letters_of[symbol(letter)].push_back(plain_[letter].number);
  }
  if (const Plain qu = plain_[Grid::kQu]; qu.symbol != kHoleSymbol)
    letters_of[qu.symbol].push_back(qu.number);
  std::vector<uint32_t> bases(dawg.node_count());
  std::vector<uint8_t> is_queued(dawg.node_count());
  std::vector<NodeId> queue(dawg.node_count() + 1, dawg.root());
  std::array<Letter, kMaxAlphabet> letters;
  SlotMap slot_map;
  for (size_t head = 0, tail = 1; head < tail; ++head) {
    const NodeId id = queue[head];
    for (const Dawg::Edge& edge : dawg.edges(id)) {
      queue[tail] = edge.target;
      tail += !is_queued[edge.target];
      is_queued[edge.target] = true;
    }
    size_t count = 0;
    for (uint32_t mask = masks[id]; mask != 0; mask &= mask - 1) {
      for (const Letter letter : letters_of[std::countr_zero(mask)]) letters[count++] = letter;
    }
    if (head > 0 && count > 0) bases[id] = slot_map.claim({letters.data(), count});
    if (bits_for(bases[id]) > kMostBaseBits) break;
  }
  return bases;
}

void PackedDawg::write_edges(const Dawg& dawg, const std::vector<uint32_t>& masks,
                             const std::vector<uint32_t>& bases, size_t slot_count) {
  slots_.assign(slot_count, 0);
  slots_[kEndSlot] = uint64_t{1} << symbol_count_;
  for_each_edge(dawg, [&](NodeId id, const Dawg::Edge& edge) {
    const bool is_root = id == dawg.root();
    Plain& tile = plain_[edge.letter < dawg.alphabet().size() ? edge.letter : Grid::kQu];
    if (is_root) tile.first_rank = edge.rank_offset;
    const uint64_t offset = is_root ? 0 : edge.rank_offset;
    slots_[bases[id] + tile.number] =
        masks[edge.target] | uint64_t{dawg.node(edge.target).ends_word} << symbol_count_ |
        offset << (symbol_count_ + 1) | uint64_t{bases[edge.target]} << (64 - base_bits_);
  });
}

}  // namespace boggle

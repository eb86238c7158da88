#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/rules.hpp"
#include "boggle/words.hpp"
#include "words/alphabet.hpp"

namespace boggle {

using NodeId = uint32_t;

inline constexpr size_t kMaxWords = 10'000'000;
inline constexpr size_t kMaxTotalLetters = 150'000'000;

// A minimal directed acyclic word graph, in two flat arrays.
//
// A node comes after all of its children, so the root is last. The arrays depend only on the set
// of words. The rank offsets of the edges along a word add up to its rank, and the words that
// start with a prefix have the `word_count` consecutive ranks from the prefix's own sum. Nodes
// are shared among suffixes, so only a rank tells words apart.
class Dawg {
 public:
  struct Edge {
    NodeId target;
    WordRank rank_offset : 24;
    uint32_t letter : 8;
    bool operator==(const Edge&) const = default;
  };

  struct Node {
    uint64_t letter_filter;  // bit `letter % 64` for each edge; exact for a small alphabet
    uint32_t first_edge;     // edges are in letter order, and end where the next node's begin
    uint32_t word_count : 31;
    uint32_t ends_word : 1;
    bool operator==(const Node&) const = default;
  };

  // `nodes` ends with a sentinel whose first edge is `edges.size()`.
  Dawg(Alphabet alphabet, std::vector<Node> nodes, std::vector<Edge> edges);

  const Alphabet& alphabet() const { return alphabet_; }
  NodeId root() const { return static_cast<NodeId>(nodes_.size() - 2); }
  const Node& node(NodeId id) const { return nodes_[id]; }
  size_t node_count() const { return nodes_.size() - 1; }
  size_t edge_count() const { return edges_.size(); }
  size_t word_count() const { return nodes_[root()].word_count; }

  std::span<const Edge> edges(NodeId id) const {
    return {edges_.data() + nodes_[id].first_edge, edges_.data() + nodes_[id + 1].first_edge};
  }

  static constexpr uint64_t filter_bit(Letter letter) { return uint64_t{1} << letter % 64; }

  // Null if the node has no edge for the letter, which may be kNoLetter.
  const Edge* find_edge(NodeId id, Letter letter) const {
    const Node& from = nodes_[id];
    if (!(from.letter_filter & filter_bit(letter))) return nullptr;
    if (!filter_is_exact_) return search_edge(id, letter);
    return &edges_[from.first_edge + std::popcount(from.letter_filter & (filter_bit(letter) - 1))];
  }

  std::optional<WordRank> rank_of(std::string_view word) const;
  bool contains(std::string_view word) const { return rank_of(word).has_value(); }
  bool has_prefix(std::string_view prefix) const;
  // The words of ranks `first` to before `last`, each followed by a line feed.
  std::string spell(WordRank first, WordRank last) const;
  uint64_t hash() const;

  bool operator==(const Dawg&) const = default;

 private:
  const Edge* search_edge(NodeId id, Letter letter) const;
  const Node* follow(std::string_view text, WordRank& rank) const;
  void spell_below(NodeId id, WordRank rank, WordRank first, WordRank last, std::string& prefix,
                   std::string& lines) const;

  Alphabet alphabet_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  bool filter_is_exact_;
};

// Folds one edge into a running hash.
constexpr uint64_t hash_edge(uint64_t hash, const Dawg::Edge& edge) {
  hash = (hash ^ (uint64_t{edge.target} << 8 | edge.letter)) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 32;
}

}  // namespace boggle

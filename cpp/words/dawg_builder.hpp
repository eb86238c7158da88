#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "words/dawg.hpp"

namespace boggle {

// Makes a minimal Dawg from words in sorted order (the incremental method of Daciuk and others).
// Only the nodes along the latest word are open. A node is closed once no later word can pass
// through it, and is then replaced by an equal closed node if there is one.
class DawgBuilder {
 public:
  // Takes a word of 1 to kMaxWordLength letters that does not sort before the previous one.
  void add(std::span<const Letter> word);
  Dawg finish(Alphabet alphabet);

 private:
  struct OpenNode {
    uint32_t first_edge = 0;  // in `open_edges_`
    bool ends_word = false;
  };

  struct Bucket {
    uint32_t hash = 0;
    NodeId id_plus_one = 0;  // zero when the bucket is empty
  };

  void close_down_to(size_t depth);
  // Gives the closed node that equals this one, and appends it if there is none.
  NodeId intern(std::span<Dawg::Edge> edges, bool ends_word);
  NodeId append(std::span<Dawg::Edge> edges, bool ends_word);
  void grow_table();

  std::array<Letter, kMaxWordLength> latest_{};
  size_t depth_ = 0;
  std::array<OpenNode, kMaxWordLength + 1> open_{};
  std::vector<Dawg::Edge> open_edges_;  // a stack of the open nodes' edges to closed nodes

  std::vector<Dawg::Node> nodes_{Dawg::Node{}};  // always ends with the sentinel
  std::vector<Dawg::Edge> edges_;
  std::vector<Bucket> table_ = std::vector<Bucket>(256);  // linear probing, at most half full
};

}  // namespace boggle

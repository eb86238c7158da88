#include "words/dawg_builder.hpp"

#include <algorithm>
#include <utility>

namespace boggle {

void DawgBuilder::add(std::span<const Letter> word) {
  size_t shared = 0;
  while (shared < depth_ && shared < word.size() && latest_[shared] == word[shared]) ++shared;
  close_down_to(shared);
  for (; depth_ < word.size(); ++depth_) {
    latest_[depth_] = word[depth_];
    open_[depth_ + 1] = {static_cast<uint32_t>(open_edges_.size()), false};
  }
  open_[depth_].ends_word = true;
}

Dawg DawgBuilder::finish(Alphabet alphabet) {
  close_down_to(0);
  append(open_edges_, false);
  return Dawg(std::move(alphabet), std::move(nodes_), std::move(edges_));
}

void DawgBuilder::close_down_to(size_t depth) {
  for (; depth_ > depth; --depth_) {
    const OpenNode node = open_[depth_];
    const NodeId id = intern(std::span(open_edges_).subspan(node.first_edge), node.ends_word);
    open_edges_.resize(node.first_edge);
    open_edges_.push_back({id, 0, latest_[depth_ - 1]});
  }
}

NodeId DawgBuilder::intern(std::span<Dawg::Edge> edges, bool ends_word) {
  uint64_t full_hash = ends_word;
  for (const Dawg::Edge& edge : edges) full_hash = hash_edge(full_hash, edge);
  const auto hash = static_cast<uint32_t>(full_hash);

  const auto is_equal = [&](NodeId id) {
    return nodes_[id].ends_word == ends_word &&
           std::equal(edges.begin(), edges.end(), edges_.begin() + nodes_[id].first_edge,
                      edges_.begin() + nodes_[id + 1].first_edge,
                      [](auto a, auto b) { return a.target == b.target && a.letter == b.letter; });
  };
  const size_t wrap = table_.size() - 1;
  size_t at = hash & wrap;
  for (; table_[at].id_plus_one != 0; at = (at + 1) & wrap) {
    const NodeId id = table_[at].id_plus_one - 1;
    if (table_[at].hash == hash && is_equal(id)) return id;
  }
  const NodeId id = append(edges, ends_word);
  table_[at] = {hash, id + 1};
  if (nodes_.size() * 2 > table_.size()) grow_table();
  return id;
}

NodeId DawgBuilder::append(std::span<Dawg::Edge> edges, bool ends_word) {
  Dawg::Node& node = nodes_.back();
  node.ends_word = ends_word;
  node.word_count = ends_word;
  for (Dawg::Edge& edge : edges) {
    edge.rank_offset = node.word_count;
    node.word_count += nodes_[edge.target].word_count;
    node.letter_filter |= Dawg::filter_bit(static_cast<Letter>(edge.letter));
  }
  edges_.insert(edges_.end(), edges.begin(), edges.end());
  nodes_.push_back({0, static_cast<uint32_t>(edges_.size()), 0, 0});
  return static_cast<NodeId>(nodes_.size() - 2);
}

void DawgBuilder::grow_table() {
  const auto old = std::exchange(table_, std::vector<Bucket>(table_.size() * 2));
  const size_t wrap = table_.size() - 1;
  for (const Bucket& bucket : old) {
    if (bucket.id_plus_one == 0) continue;
    size_t at = bucket.hash & wrap;
    while (table_[at].id_plus_one != 0) at = (at + 1) & wrap;
    table_[at] = bucket;
  }
}

}  // namespace boggle

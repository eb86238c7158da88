#include "words/dawg.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"

namespace boggle {

Dawg::Dawg(Alphabet alphabet, std::vector<Node> nodes, std::vector<Edge> edges)
    : alphabet_(std::move(alphabet)),
      nodes_(std::move(nodes)),
      edges_(std::move(edges)),
      filter_is_exact_(alphabet_.size() <= kNoLetter % 64) {
  nodes_.shrink_to_fit();
  edges_.shrink_to_fit();
}

std::optional<WordRank> Dawg::rank_of(std::string_view word) const {
  WordRank rank = 0;
  const Node* end = follow(word, rank);
  return end && end->ends_word ? std::optional(rank) : std::nullopt;
}

bool Dawg::has_prefix(std::string_view prefix) const {
  WordRank rank = 0;
  const Node* end = follow(prefix, rank);
  return end && end->word_count > 0;
}

std::string Dawg::spell(WordRank first, WordRank last) const {
  std::string prefix, lines;
  spell_below(root(), 0, first, last, prefix, lines);
  return lines;
}

uint64_t Dawg::hash() const {
  uint64_t hash = word_count();
  for (const Edge& edge : edges_) {
    hash = hash_edge(hash + alphabet_.code_point(static_cast<Letter>(edge.letter)), edge);
  }
  return hash;
}

const Dawg::Edge* Dawg::search_edge(NodeId id, Letter letter) const {
  const auto all = edges(id);
  const auto found = std::partition_point(all.begin(), all.end(),
                                          [&](const Edge& edge) { return edge.letter < letter; });
  return found != all.end() && found->letter == letter ? &*found : nullptr;
}

const Dawg::Node* Dawg::follow(std::string_view text, WordRank& rank) const {
  NodeId id = root();
  for (size_t at = 0; at < text.size();) {
    const Edge* edge = find_edge(id, alphabet_.letter(next_code_point(text, at)));
    if (!edge) return nullptr;
    id = edge->target;
    rank += edge->rank_offset;
  }
  return &nodes_[id];
}

void Dawg::spell_below(NodeId id, WordRank rank, WordRank first, WordRank last, std::string& prefix,
                       std::string& lines) const {
  if (rank >= last || rank + nodes_[id].word_count <= first) return;
  if (nodes_[id].ends_word && rank >= first) lines.append(prefix).push_back('\n');
  const size_t length = prefix.size();
  for (const Edge& edge : edges(id)) {
    append_code_point(prefix, alphabet_.code_point(static_cast<Letter>(edge.letter)));
    spell_below(edge.target, rank + edge.rank_offset, first, last, prefix, lines);
    prefix.resize(length);
  }
}

}  // namespace boggle

#include "words/image.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "base/utf8.hpp"
#include "boggle/dictionary.hpp"

namespace boggle {
namespace {

constexpr std::string_view kMagic(
    "\x89"
    "BOGGLE\0",
    8);
constexpr uint32_t kPlainVersion = 1;
constexpr uint32_t kVersionWithTiers = 2;
constexpr size_t kLongestLanguage = 64;
// Deflating cannot shrink anything further than this.
constexpr size_t kBestRatio = 1032;

constexpr auto kCrcOfByte = [] {
  std::array<std::array<uint32_t, 256>, 4> crcs{};
  for (uint32_t byte = 0; byte < 256; ++byte) {
    uint32_t crc = byte;
    for (auto& after_zeros : crcs) {
      for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
      after_zeros[byte] = crc;
    }
  }
  return crcs;
}();

uint32_t byte_at(std::string_view bytes, size_t at) { return static_cast<uint8_t>(bytes[at]); }

uint32_t number_at(std::string_view bytes, size_t at, size_t stride = 1) {
  return byte_at(bytes, at) | byte_at(bytes, at + stride) << 8 |
         byte_at(bytes, at + 2 * stride) << 16 | byte_at(bytes, at + 3 * stride) << 24;
}

uint32_t crc32(std::string_view bytes) {
  uint32_t crc = ~0u;
  size_t at = 0;
  for (; at + 4 <= bytes.size(); at += 4) {
    crc ^= number_at(bytes, at);
    crc = kCrcOfByte[3][crc & 255] ^ kCrcOfByte[2][crc >> 8 & 255] ^
          kCrcOfByte[1][crc >> 16 & 255] ^ kCrcOfByte[0][crc >> 24];
  }
  for (; at < bytes.size(); ++at) crc = kCrcOfByte[0][(crc ^ byte_at(bytes, at)) & 255] ^ crc >> 8;
  return ~crc;
}

void append_number(std::string& bytes, size_t number) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(number >> shift);
}

// Gives zeros and empty texts once it has run out.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view bytes(uint64_t count) {
    has_run_out_ |= count > rest_.size();
    const std::string_view taken = rest_.substr(0, has_run_out_ ? 0 : static_cast<size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  uint32_t number() {
    const std::string_view taken = bytes(4);
    return taken.empty() ? 0 : number_at(taken, 0);
  }
  std::string_view rest() const { return rest_; }
  bool has_run_out() const { return has_run_out_; }

 private:
  std::string_view rest_;
  bool has_run_out_ = false;
};

template <class Bytes>
struct Planes {
  Bytes edge_counts, word_ends, letters, are_links;
};

class GraphWriter {
 public:
  explicit GraphWriter(const Dawg& dawg) : dawg_(dawg), indices_(dawg.node_count(), kUnmet) {
    walk(dawg.root());
  }

  void append_to(std::string& bytes) const {
    append_number(bytes, planes_.edge_counts.size());
    append_number(bytes, planes_.letters.size());
    append_number(bytes, targets_.size());
    bytes += planes_.edge_counts + planes_.word_ends + planes_.letters + planes_.are_links;
    for (int shift = 0; shift < 32; shift += 8) {
      for (const uint32_t target : targets_) bytes += static_cast<char>(target >> shift);
    }
  }

 private:
  static constexpr uint32_t kUnmet = ~0u;

  void walk(NodeId id) {
    const std::span<const Dawg::Edge> edges = dawg_.edges(id);
    std::string are_links;
    for (const Dawg::Edge& edge : edges) {
      are_links += static_cast<char>(indices_[edge.target] != kUnmet);
      if (!are_links.back()) walk(edge.target);
    }
    for (size_t i = 0; i < edges.size(); ++i) {
      planes_.letters += static_cast<char>(edges[i].letter);
      if (are_links[i]) targets_.push_back(indices_[edges[i].target]);
    }
    indices_[id] = static_cast<uint32_t>(planes_.edge_counts.size());
    planes_.edge_counts += static_cast<char>(edges.size());
    planes_.word_ends += static_cast<char>(dawg_.node(id).ends_word);
    planes_.are_links += are_links;
  }

  const Dawg& dawg_;
  std::vector<uint32_t> indices_;
  Planes<std::string> planes_;
  std::vector<uint32_t> targets_;
};

std::optional<Alphabet> read_alphabet(ByteReader& reader) {
  const uint32_t count = reader.number();
  if (count > kMaxAlphabet) return {};
  std::vector<char32_t> points(count);
  char32_t before = 0;
  for (char32_t& point : points) {
    point = reader.number();
    const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    if (is_surrogate || point >= kCodePointCount || !may_be_letter(point)) return {};
    if (point <= std::exchange(before, point)) return {};
  }
  return Alphabet(std::move(points));
}

// Checks each edge and node as it comes, so that a fault stops it before any use.
std::optional<Dawg> read_graph(ByteReader& reader, Alphabet alphabet) {
  const uint32_t node_count = reader.number(), edge_count = reader.number(),
                 link_count = reader.number();
  const Planes<std::string_view> planes{reader.bytes(node_count), reader.bytes(node_count),
                                        reader.bytes(edge_count), reader.bytes(edge_count)};
  const std::string_view targets = reader.bytes(uint64_t{4} * link_count);
  if (reader.has_run_out() || !reader.rest().empty() || node_count == 0 ||
      edge_count > kMaxTotalLetters || uint64_t{link_count} + node_count - 1 != edge_count) {
    return {};
  }

  struct Below {
    uint32_t letters;  // in all the node's suffixes
    uint32_t depth;
  };
  std::vector<Dawg::Node> nodes(size_t{node_count} + 1);
  std::vector<Dawg::Edge> edges(edge_count);
  std::vector<Below> below(node_count);
  std::vector<NodeId> parentless;
  std::array<bool, kNoLetter + 1> is_used{};
  uint32_t edge = 0, link = 0;
  for (NodeId id = 0; id < node_count; ++id) {
    const uint32_t end = edge + byte_at(planes.edge_counts, id);
    const uint32_t ends_word = byte_at(planes.word_ends, id);
    if (end > edge_count || ends_word > 1) return {};
    size_t children = 0;
    for (uint32_t at = edge; at < end; ++at) children += planes.are_links[at] == 0;
    if (children > parentless.size() || end - edge - children > link_count - link) return {};

    uint64_t words = ends_word, letters = 0, filter = 0;
    uint32_t depth = 0, next_letter = 0;
    nodes[id].first_edge = edge;
    for (size_t child = parentless.size() - children; edge < end; ++edge) {
      const uint32_t letter = byte_at(planes.letters, edge);
      const NodeId target = planes.are_links[edge] != 0 ? number_at(targets, link++, link_count)
                                                        : parentless[child++];
      if (target >= id || letter < next_letter || letter >= alphabet.size()) return {};
      next_letter = letter + 1;
      is_used[letter] = true;
      edges[edge] = {target, static_cast<WordRank>(words), letter};
      filter |= Dawg::filter_bit(static_cast<Letter>(letter));
      words += nodes[target].word_count;
      letters += uint64_t{below[target].letters} + nodes[target].word_count;
      depth = std::max(depth, below[target].depth + 1);
    }
    const bool is_root = id + 1 == node_count;
    if (words > kMaxWords || letters > kMaxTotalLetters || depth > kMaxWordLength ||
        (is_root ? ends_word != 0 : words == 0)) {
      return {};
    }
    nodes[id] = {filter, nodes[id].first_edge, static_cast<uint32_t>(words), ends_word};
    below[id] = {static_cast<uint32_t>(letters), depth};
    parentless.resize(parentless.size() - children);
    parentless.push_back(id);
  }
  nodes.back().first_edge = edge_count;
  const auto used = static_cast<size_t>(std::ranges::count(is_used, true));
  if (edge != edge_count || parentless.size() != 1 || used != alphabet.size()) return {};
  return Dawg(std::move(alphabet), std::move(nodes), std::move(edges));
}

Fault image_fault(const std::string& what) {
  return {Fault::Kind::kDictionary, "is a saved dictionary that " + what};
}

Fault damaged() { return image_fault("has been damaged or altered: get it or save it again"); }

}  // namespace

std::string write_contents(const Dawg& dawg, std::string_view language, bool fold_accents) {
  std::string bytes;
  append_number(bytes, fold_accents);
  append_number(bytes, language.size());
  bytes += language;
  append_number(bytes, dawg.alphabet().size());
  for (Letter letter = 0; letter < dawg.alphabet().size(); ++letter) {
    append_number(bytes, dawg.alphabet().code_point(letter));
  }
  GraphWriter(dawg).append_to(bytes);
  return bytes;
}

Result<ImageContents> read_contents(std::string_view contents) {
  ByteReader reader(contents);
  const uint32_t fold_accents = reader.number();
  const std::string_view language = reader.bytes(reader.number());
  if (fold_accents > 1 || language.size() > kLongestLanguage ||
      language.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != language.npos) {
    return damaged();
  }
  std::optional<Alphabet> alphabet = read_alphabet(reader);
  std::optional<Dawg> dawg = alphabet ? read_graph(reader, std::move(*alphabet)) : std::nullopt;
  if (!dawg) return damaged();
  return ImageContents{std::move(*dawg), std::string(language), fold_accents != 0};
}

bool SavedDictionary::is_image(std::string_view bytes) {
  return !bytes.empty() && kMagic.starts_with(bytes.substr(0, kMagic.size()));
}

std::string SavedDictionary::seal(const Stream& stream) {
  const auto [deflated, inflated_size, tiers] = stream;
  std::string checked;
  append_number(checked, inflated_size);
  append_number(checked, deflated.size());
  checked += deflated;
  if (!tiers.empty()) append_number(checked, tiers.size());
  checked += tiers;
  std::string image(kMagic);
  append_number(image, tiers.empty() ? kPlainVersion : kVersionWithTiers);
  append_number(image, crc32(checked));
  return image + checked;
}

Result<SavedDictionary::Stream> SavedDictionary::open(std::string_view image) {
  if (!is_image(image)) {
    return Fault{Fault::Kind::kDictionary, "is not a saved dictionary"};
  }
  ByteReader reader(image);
  reader.bytes(kMagic.size());
  const uint32_t version = reader.number();
  if (version > kVersionWithTiers) {
    return image_fault("has the version " + std::to_string(version) +
                       ", which is newer than this release reads: upgrade boggle-engine");
  }
  const uint32_t crc = reader.number();
  const std::string_view checked = reader.rest();
  const size_t inflated_size = reader.number();
  const std::string_view deflated = reader.bytes(reader.number());
  const std::string_view tiers = reader.bytes(version == kVersionWithTiers ? reader.number() : 0);
  if (reader.has_run_out()) return image_fault("was cut short: get it or save it again");
  if (version != (tiers.empty() ? kPlainVersion : kVersionWithTiers) || !reader.rest().empty() ||
      crc != crc32(checked) || inflated_size / kBestRatio > deflated.size() ||
      inflated_size > 6 * kMaxTotalLetters) {
    return damaged();
  }
  return Stream{deflated, inflated_size, tiers};
}

}  // namespace boggle

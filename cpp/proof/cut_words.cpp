#include "proof/cut_words.hpp"

#include <algorithm>
#include <bit>

namespace boggle {
namespace {

struct TileText {
  std::vector<Letter> letters;
  bool only_starts, only_ends;
  bool operator==(const TileText&) const = default;
};

// Walks the dictionary a tile at a time.
struct Cutter {
  const Dawg& dawg;
  const Scoring& scoring;
  const std::vector<TileText>& texts;
  size_t tile_count, most_tiles;
  const Poll& poll;
  CutWords& words;
  std::vector<TileId> cut = {};
  size_t steps = 0;

  void walk(NodeId node, size_t letters) {
    if (++steps % 16384 == 0) poll();
    if (dawg.node(node).ends_word && scoring.counts(letters)) keep(scoring.for_length(letters));
    if (cut.size() == most_tiles || (!cut.empty() && texts[cut.back()].only_ends)) return;
    for (TileId tile = 0; tile < texts.size(); ++tile) {
      const TileText& text = texts[tile];
      if (text.letters.empty() || (text.only_starts && !cut.empty())) continue;
      const Dawg::Edge* edge = dawg.find_edge(node, text.letters[0]);
      for (size_t i = 1; edge && i < text.letters.size(); ++i) {
        edge = dawg.find_edge(edge->target, text.letters[i]);
      }
      if (!edge || !has_a_cell(tile)) continue;
      cut.push_back(tile);
      walk(edge->target, letters + text.letters.size());
      cut.pop_back();
    }
  }

  bool has_a_cell(TileId tile) const {
    return tile < tile_count ||
           std::ranges::count(cut, tile) < std::popcount(words.fixed_cells[tile]);
  }

  void keep(uint32_t points) {
    if (points == 0) return;
    words.total_points += points;
    const auto earning = std::ranges::find(words.points, points) - words.points.begin();
    if (earning == std::ssize(words.points)) words.points.push_back(points);
    uint64_t repeats = 0;
    for (const TileId tile : cut) {
      repeats = repeats << 4 | static_cast<uint64_t>(std::ranges::find(cut, tile) - cut.begin());
    }
    words.cuts.push_back({static_cast<uint32_t>(words.tile_ids.size()),
                          static_cast<uint8_t>(cut.size()), static_cast<uint8_t>(earning),
                          repeats});
    words.tile_ids.insert(words.tile_ids.end(), cut.begin(), cut.end());
  }
};

}  // namespace

CutWords::CutWords(const Dawg& dawg, const Scoring& scoring, const Grid& tiles, const Grid& layout,
                   CellBits open, const Poll& poll)
    : fixed_cells(tiles.size()) {
  std::vector<TileText> texts(tiles.size());
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    tiles.for_each_reading(tile, [&](std::span<const Letter> letters, bool, bool) {
      texts[tile].letters.assign(letters.begin(), letters.end());
    });
  }
  CellBits usable = open;
  for (Cell cell = 0; cell < layout.size(); ++cell) {
    layout.for_each_reading(cell, [&](std::span<const Letter> letters, bool starts, bool ends) {
      const TileText text{{letters.begin(), letters.end()}, starts, ends};
      const auto tile = static_cast<size_t>(std::ranges::find(texts, text) - texts.begin());
      if (tile == texts.size()) {
        texts.push_back(text);
        fixed_cells.push_back(0);
      }
      fixed_cells[tile] |= 1u << cell;
      usable |= 1u << cell;
    });
  }
  const auto most_tiles = static_cast<size_t>(std::popcount(usable));
  Cutter{dawg, scoring, texts, tiles.size(), most_tiles, poll, *this}.walk(dawg.root(), 0);
  std::ranges::stable_sort(cuts, {}, &Cut::repeats);
}

}  // namespace boggle

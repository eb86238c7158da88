#include "boggle/proof.hpp"

#include <algorithm>
#include <bit>

#include "engine/searcher.hpp"
#include "proof/class_search.hpp"
#include "proof/tile_classes.hpp"

namespace boggle {
namespace {

MaybeFault refusal(const Rules& rules, const Board& layout) {
  if (rules.letter_points) {
    return Fault{Fault::Kind::kRules, "a proof needs points by length, not letter values"};
  }
  std::string cause;
  if (layout.tiles.size() > kMostProofCells) {
    cause = "more than " + std::to_string(kMostProofCells) + " tiles, and this shape has " +
            std::to_string(layout.tiles.size());
  } else if (std::ranges::any_of(layout.bonuses, &Bonus::operator bool)) {
    cause = "bonuses";
  } else if (std::ranges::count(layout.tiles, Board::kWild) > 0) {
    cause = "wild tiles";
  } else {
    return {};
  }
  return Fault{Fault::Kind::kBoard, "a proof cannot take " + cause};
}

// The best connected cell comes first, since its tile settles the most. The numbers of the classes,
// which checkpoints keep, depend on this order.
Cells cells_of(const Board& layout, Adjacency adjacency) {
  Cells cells;
  for (Cell cell = 0; cell < layout.tiles.size(); ++cell) {
    if (layout.tiles[cell] == Board::kOpen) cells.open.push_back(cell);
    CellBits& around = cells.around.emplace_back();
    for (const Cell other : neighbours(layout.shape, cell, adjacency)) {
      if (layout.tiles[other] != Board::kHole) around |= 1u << other;
    }
  }
  std::ranges::stable_sort(cells.open, std::greater{},
                           [&](Cell cell) { return std::popcount(cells.around[cell]); });
  return cells;
}

// Rearranges what is listed by open cell: `result[i] = items[order[i]]`.
template <class T>
std::vector<T> in_order(const std::vector<T>& items, const CellOrder& order) {
  std::vector<T> result;
  for (const uint8_t index : order) result.push_back(items[index]);
  return result;
}

}  // namespace

// The search lists the open cells by level, which is their order in `cells.open`.
struct Proof::Setup {
  Solver solver;
  Board layout, tiles;
  Cells cells;
  CutWords words;
  CellOrder index_by_level = {}, level_by_index = {};
};

Result<Proof> Proof::of(const Solver& solver, const Board& layout, const Board& tiles,
                        const Poll& poll) {
  const SearchSetup& search = *solver.setup_;
  if (MaybeFault fault = refusal(search.rules, layout)) return *fault;
  const Cells cells = cells_of(layout, search.rules.adjacency);
  const Dawg& dawg = search.lexicon->dawg;
  Grid tile_grid, layout_grid;
  tile_grid.assign(tiles, dawg.alphabet(), {});
  layout_grid.assign(layout, dawg.alphabet(), {});
  CellBits open = 0;
  for (const Cell cell : cells.open) open |= 1u << cell;

  Setup setup{
      solver, layout, tiles, cells, {dawg, search.scoring, tile_grid, layout_grid, open, poll}};
  setup.level_by_index.resize(cells.open.size());
  for (uint8_t level = 0; level < cells.open.size(); ++level) {
    const auto index = static_cast<uint8_t>(std::popcount(open & ((1u << cells.open[level]) - 1)));
    setup.index_by_level.push_back(index);
    setup.level_by_index[index] = level;
  }
  return Proof(std::make_shared<const Setup>(std::move(setup)));
}

Proof::TileClasses Proof::choose_classes(const Poll& poll) const {
  const size_t tile_count = setup_->tiles.tiles.size();
  return in_order(choose_tile_classes(setup_->words, setup_->cells, tile_count, poll),
                  setup_->level_by_index);
}

Result<std::vector<Proof::Filling>> Proof::search(const Query& query, const Poll& poll) const {
  const Setup& setup = *setup_;
  Searcher searcher(*setup.solver.setup_, poll);
  Board board = setup.layout;
  std::vector<Filling> found;
  MaybeFault fault;
  int64_t least = query.least_score;
  const auto score = [&](const TileNumbers& tiles) {
    for (size_t level = 0; level < tiles.size(); ++level) {
      board.tiles[setup.cells.open[level]] = setup.tiles.tiles[tiles[level]];
    }
    const Result<Summary> summary = searcher.summarize(searcher.grid_of(board));
    if (!summary) {
      fault = summary.fault();
    } else if (summary->score >= least) {
      if (query.wants_best) found.clear();
      found.push_back({summary->score, in_order(tiles, setup.level_by_index)});
      if (query.wants_best) least = summary->score + 1;
    }
    return fault || found.size() > query.most_boards ? kEndSearch : least;
  };
  std::vector<CellOrder> symmetries;
  for (const CellOrder& order : query.symmetries) {
    symmetries.push_back(in_order(in_order(setup.level_by_index, order), setup.index_by_level));
  }
  ClassSearch search(setup.words, setup.cells, symmetries, least, query.most_bytes, score, poll);
  const TileClasses by_level = in_order(query.classes, setup.index_by_level);
  for (uint64_t number = query.first; number < query.last; ++number) search.run(by_level, number);
  if (fault) return *fault;
  return found;
}

}  // namespace boggle

#include "search/tracing.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "search/budget.hpp"
#include "search/word_collector.hpp"

namespace boggle {
namespace {

bool is_on(Shape shape, Position at) {
  return static_cast<uint32_t>(at.row) < shape.rows &&
         static_cast<uint32_t>(at.column) < shape.columns;
}

Cell cell_at(Shape shape, Position at) { return at.row * shape.columns + at.column; }

// Follows a path through every reading that the dictionary allows, and looks on from each.
class Tracer {
 public:
  Tracer(const Grid& grid, const Dawg& dawg, const Scoring& scoring, std::vector<Cell> path,
         const Poll& poll)
      : grid_(grid),
        frame_(grid.frame()),
        dawg_(dawg),
        scoring_(scoring),
        poll_(poll),
        budget_(grid),
        path_(std::move(path)) {}

  // Gives the trace its word, if there is one, and its next cells.
  MaybeFault run(Trace& trace) {
    if (path_.empty()) {
      for (Cell cell = 0; cell < grid_.size(); ++cell) {
        if (leads_to_a_word({dawg_.root()}, cell)) trace.next_cells.push_back(grid_.position(cell));
      }
    } else {
      const Neighbours near = frame_.around(path_.back());
      unproven_.assign(near.begin(), near.end());
      follow(0, {dawg_.root()}, {}, true);
      for (const Cell cell : near) {
        if (std::ranges::count(unproven_, cell) == 0)
          trace.next_cells.push_back(grid_.position(cell));
      }
    }
    if (budget_.is_used_up()) return budget_.fault();
    if (!best_) return {};
    if (points_ > kMaxPoints) return Scoring::too_many_points();
    trace.text = dawg_.spell(*best_, *best_ + 1);
    trace.text.pop_back();
    trace.status = Status::kOk;
    trace.points = points_;
    return {};
  }

 private:
  // Calls `take(longer, letters, may_go_on)` for each reading that extends a prefix.
  void for_each_step(Prefix prefix, Cell cell, const auto& take) {
    grid_.for_each_reading(cell,
                           [&](std::span<const Letter> letters, bool only_starts, bool only_ends) {
                             if (only_starts && prefix.length > 0) return;
                             Prefix longer = prefix;
                             for (const Letter letter : letters) {
                               const Dawg::Edge* const edge = dawg_.find_edge(longer.node, letter);
                               if (!edge) return;
                               longer = longer.extended(*edge);
                             }
                             budget_.spend(1, poll_);
                             if (longer.length <= scoring_.max_length() && !budget_.is_used_up())
                               take(longer, letters, !only_ends);
                           });
  }

  bool counts(Prefix prefix) const {
    return dawg_.node(prefix.node).ends_word && scoring_.counts(prefix.length);
  }

  void follow(size_t at, Prefix prefix, Scoring::Worth worth, bool may_go_on) {
    if (at < path_.size()) {
      if (!may_go_on) return;
      const Cell cell = path_[at];
      return for_each_step(
          prefix, cell, [&](Prefix longer, std::span<const Letter> letters, bool goes_on) {
            follow(at + 1, longer, worth + scoring_.worth(grid_, cell, letters), goes_on);
          });
    }
    const uint32_t points = scoring_.total(worth, prefix.length);
    if (counts(prefix) &&
        (!best_ || points > points_ || (points == points_ && prefix.rank < *best_))) {
      best_ = prefix.rank;
      points_ = points;
    }
    if (may_go_on)
      std::erase_if(unproven_, [&](Cell cell) { return leads_to_a_word(prefix, cell); });
  }

  bool leads_to_a_word(Prefix prefix, Cell cell) {
    if (std::ranges::find(path_, cell) != path_.end()) return false;
    bool leads = false;
    path_.push_back(cell);
    for_each_step(prefix, cell, [&](Prefix longer, auto, bool may_go_on) {
      if ((leads |= counts(longer)) || !may_go_on) return;
      const Neighbours near =
          frame_.around(cell, [&, filter = dawg_.node(longer.node).letter_filter](Cell next) {
            return (filter >> grid_.letter(next) % 64 & 1) | grid_.is_special(next);
          });
      leads = std::ranges::any_of(near, [&](Cell next) { return leads_to_a_word(longer, next); });
    });
    path_.pop_back();
    return leads;
  }

  const Grid& grid_;
  const Frame frame_;
  const Dawg& dawg_;
  const Scoring& scoring_;
  const Poll& poll_;
  Budget budget_;
  std::vector<Cell> path_;
  std::vector<Cell> unproven_;  // the path's neighbours that are not yet known to lead to a word
  std::optional<WordRank> best_;
  uint32_t points_ = 0;
};

// What the cells show, and why that would not count if it were no word. It reads the board and not
// the grid, which lacks the letters that no word has.
Trace as_written(const Board& board, const Scoring& scoring, std::span<const Position> positions) {
  Trace trace{"", Status::kNotInDictionary};
  size_t fewest = 0, most = 0;
  for (const Position& at : positions) {
    const std::u32string_view tile =
        is_on(board.shape, at) ? board.text(cell_at(board.shape, at)) : U".";
    size_t shortest = SIZE_MAX, longest = 0;
    for (size_t start = 0, end = 0; end != tile.npos && tile != U"."; start = end + 1) {
      const std::u32string_view spelling =
          tile.substr(start, (end = tile.find(U'|', start)) - start);
      const bool starts = spelling.ends_with(U'-'), ends = spelling.starts_with(U'-');
      if ((starts && &at != &positions.front()) || (ends && &at != &positions.back())) continue;
      shortest = std::min(shortest, spelling.size() - starts - ends);
      longest = std::max(longest, spelling.size() - starts - ends);
    }
    if (longest == 0) trace.status = Status::kNotOnBoard;
    fewest += shortest, most += longest;
    for (const char32_t point : tile.find(U'|') == tile.npos ? tile : U"?") {
      if (point != U'-' && point != U'.') append_code_point(trace.text, point);
    }
  }
  if (trace.status == Status::kNotOnBoard) return trace;
  if (most < scoring.min_length()) trace.status = Status::kTooShort;
  if (fewest > scoring.max_length()) trace.status = Status::kTooLong;
  return trace;
}

}  // namespace

std::optional<std::vector<Cell>> as_path(const Grid& grid, std::span<const Position> positions) {
  std::vector<Cell> cells;
  cells.reserve(std::max(positions.size(), kMaxWordLength));
  std::vector<bool> is_used(grid.size());
  for (const Position at : positions) {
    if (!is_on(grid.shape(), at)) return {};
    const Cell cell = cell_at(grid.shape(), at);
    const auto is_it = [&](Cell other) { return other == cell; };
    if (is_used[cell] || (!cells.empty() && grid.frame().around(cells.back(), is_it).count == 0))
      return {};
    is_used[cell] = true;
    cells.push_back(cell);
  }
  return cells;
}

Result<Trace> trace_path(const Board& board, const Grid& grid, const Dawg& dawg,
                         const Scoring& scoring, std::span<const Position> positions,
                         const Poll& poll) {
  Trace trace = as_written(board, scoring, positions);
  std::optional<std::vector<Cell>> path = as_path(grid, positions);
  if (!path) return Trace{trace.text, Status::kNotOnBoard};
  if (MaybeFault fault = Tracer(grid, dawg, scoring, std::move(*path), poll).run(trace))
    return *fault;
  return trace;
}

}  // namespace boggle

#include "search/kernel_search.hpp"

#include <algorithm>
#include <bit>

#include "kernel/tagged.hpp"

namespace boggle {
namespace {

// So many starts are searched together that their steps come to about this, and stay in the cache.
constexpr uint32_t kStepsAtOnce = 4096, kMostStarts = 256;
// Past these, a board has the kind of repetition that only the other searches can prune.
constexpr uint64_t kFreeSteps = 1 << 24, kMostStepsPerStart = 3'000;
constexpr uint64_t kPollInterval = 1 << 18;

}  // namespace

void KernelSearch::begin(const Setup& setup, std::span<const Grid* const> grids, bool has_trail) {
  setup_ = setup;
  grids_ = {grids.front(), grids.back()};
  has_trail_ = has_trail;
  first_ = count_ = 0;
  frame_.reset();
  take_detours = [](Queue& queue, const Level& level) {
    return static_cast<KernelSearch&>(queue).add_detours(level);
  };
}

bool KernelSearch::search(const Setup& setup, std::span<const Grid* const> grids,
                          bool leaves_trail) {
  begin(setup, grids, leaves_trail);
  for (uint32_t board = 0; board < grids.size(); ++board) add_starts(board, {}, kMaxSteps);
  const CellGraph& graph = graphs_.write(grids, *setup.packed, leaves_trail);
  const bool has_ended = setup.kernel->search_graph(setup.packed->edges(), graph, *this, count_);
  if (has_ended) drop_long_words();
  return has_ended;
}

Cell KernelSearch::collect(const Setup& setup, const Grid& grid, WordCollector& words,
                           const Poll& poll) {
  const std::array grids{&grid};
  const bool is_small = grid.size() <= kMaxCells;
  if (!is_small && grid.frame().wraps()) return 0;
  begin(setup, grids, !is_small || words.needs_paths());
  if (!is_small) frame_.emplace(grid.frame());
  const CellGraph* const graph =
      is_small ? &graphs_.write(grids, *setup.packed, has_trail_) : nullptr;
  const auto records =
      is_small ? Column<uint64_t>() : surroundings_of(grid, *frame_, *setup.packed);
  const bool are_wild = setup.packed->specials_are_wild(grid);
  const Surroundings surroundings{records.data(), frame_ ? frame_->width() : 0,
                                  !are_wild || grid.wild_count() > 0, are_wild};
  const PackedEdges edges = setup.packed->edges();

  Start first;
  uint64_t total = 0;
  for (uint32_t starts = grid.wild_count() > 0 ? 4 : 64;
       first.cell < grid.size() && total < kFreeSteps + kMostStepsPerStart * first.cell;) {
    first_ = count_ = 0;
    const Start next = add_starts(0, first, starts);
    for (uint32_t step = 0; frame_ && step < count_; ++step) {
      trail.cell[step] = frame_->place(trail.cell[step]);
      steps.slot[step] -= records[trail.cell[step]] >> 56;  // the kernel adds it
    }
    const bool has_ended =
        graph ? setup.kernel->search_graph(edges, *graph, *this, count_)
              : setup.kernel->search_surroundings(edges, surroundings, *this, count_);
    const uint32_t spent = has_ended ? step_total : kMaxSteps;
    if ((total + spent) / kPollInterval != total / kPollInterval) poll();
    total += spent;
    if (has_ended) {
      drop_long_words();
      offer_finds(words);
      first = next;
      if (first.reading == 0) words.end_starts();
    } else if (starts == 1) {
      break;
    }
    starts = std::clamp(starts * kStepsAtOnce / (spent + 1), 1u, std::min(2 * starts, kMostStarts));
  }
  return first.cell;
}

void KernelSearch::drop_long_words() {
  if (setup_.max_length >= kMaxWordLength) return;
  uint32_t kept = 0;
  for (uint32_t level = 0, find = 0; level < level_count; found_by_level[level++] = kept) {
    for (; find < found_by_level[level]; ++find) {
      found[kept] = found[find];
      if (has_trail_) found_step[kept] = found_step[find];
      kept += setup_.min_length + extra_length_of(found[find]) <= setup_.max_length;
    }
  }
  found_count = kept;
}

// Adds up to `most` first steps, and gives the one after them.
KernelSearch::Start KernelSearch::add_starts(uint32_t board, Start start, uint32_t most) {
  const Grid& grid = *grids_[board];
  const PackedDawg& packed = *setup_.packed;
  const Tagged empty = empty_prefix(setup_.min_length, board, setup_.word_count);
  const Grid::Tile* const tiles = grid.tiles().data();
  size_t count = count_;
  for (const size_t size = grid.size(); start.cell < size && most > 0; --most) {
    const size_t first = start.cell, end = std::min(size, first + most);
    size_t tile = first;
    for (; tile < end && packed.is_plain(tiles[tile]); ++tile, ++count) {
      const PackedDawg::Plain plain = packed.plain(tiles[tile]);
      steps.slot[count] = plain.number;
      steps.rank[count] = empty + plain.first_rank;
      trail.cell[count] = static_cast<uint32_t>(board * kPairedCells + tile);
    }
    start.cell = static_cast<Cell>(tile);
    if (tile == end) break;
    most -= static_cast<uint32_t>(tile - first);
    const std::span<const Reading> readings = grid.readings(start.cell);
    const Tagged prefix = empty + packed.plain(grid.letters(readings[start.reading])[0]).first_rank;
    count_ = static_cast<uint32_t>(count);
    add_reading({board * kPairedCells + start.cell, kNoStep, prefix, 0}, packed.edge_to_root(),
                grid, start.cell, start.reading);
    count = count_;
    if (++start.reading == readings.size()) start = {start.cell + 1, 0};
  }
  count_ = static_cast<uint32_t>(count);
  return start;
}

uint32_t KernelSearch::add_detours(const Level& level) {
  first_ = has_trail_ ? level.next_first : 0;
  count_ = level.next_count;
  const bool has_two_parts = frame_ || grids_[0]->size() > kCellsPerPart;
  for (uint32_t i = 0; i < level.detour_count; ++i) {
    const auto whole = [&](const auto& parts) {
      return parts[0][i] | (has_two_parts ? uint64_t{parts[1][i]} << 32 : 0);
    };
    const uint64_t used = whole(detours.used), edge = steps.edge[detours.step[i] - level.first];
    const uint32_t board = board_of(detours.rank[i]);
    const Grid& grid = *grids_[board];
    for (uint64_t rest = frame_ ? detours.candidates[0][i] : whole(detours.candidates); rest != 0;
         rest &= rest - 1) {
      if (level.next_first + count_ > kMaxSteps) return count_;
      const auto bit = static_cast<uint32_t>(std::countr_zero(rest));
      Step step{bit, detours.step[i], detours.rank[i], used | uint64_t{1} << bit};
      Cell tile = bit - board * kPairedCells;
      if (frame_) {
        step.cell = detours.candidates[1][i] + (bit / 8 - 1) * frame_->width() + bit % 8 - 1;
        if (used >> bit & 1 && is_on_path(step.parent, step.cell)) continue;
        step.used = std::rotr(step.used, static_cast<int>(bit - kOwnBit));
        tile = frame_->cell(step.cell);
      }
      if (setup_.packed->is_plain(grid.tiles()[tile])) {
        add(step, setup_.packed->base(edge), 0);  // It was a hint, and the kernel adds its letter.
        continue;
      }
      for (uint32_t index = 0; const Reading& reading : grid.readings(tile)) {
        if (!reading.only_starts) add_reading(step, edge, grid, tile, index);
        ++index;
      }
    }
  }
  return count_;
}

// Follows all the letters but the last, which is the kernel's.
void KernelSearch::add_reading(const Step& step, uint64_t edge, const Grid& grid, Cell tile,
                               uint32_t index) {
  const PackedDawg& packed = *setup_.packed;
  const Reading& reading = grid.readings(tile)[index];
  const std::span<const Letter> letters = grid.letters(reading);
  Tagged prefix = step.prefix;
  uint32_t slot = packed.slot_after(edge, letters[0]);
  for (const Letter letter : letters.subspan(1)) {
    edge = packed.edges().slots[slot];
    prefix = one_letter_longer(prefix, packed.rank_offset(edge));
    slot = packed.slot_after(edge, letter);
  }
  if (reading.only_ends) {
    edge = packed.edges().slots[slot];
    prefix += packed.rank_offset(edge);
    slot = packed.ends_word(edge) ? kEndSlot : kEmptySlot;
  }
  add({step.cell, step.parent, prefix, step.used}, slot,
      grid.is_wild(tile) ? packed.plain(letters[0]).number : index);
  count_ -= slot == kEmptySlot;
}

void KernelSearch::add(const Step& step, uint32_t slot, uint32_t reading) {
  steps.slot[count_] = slot;
  steps.rank[count_] = step.prefix;
  steps.used[0][count_] = static_cast<uint32_t>(step.used);
  steps.used[1][count_] = static_cast<uint32_t>(step.used >> 32);
  trail.cell[first_ + count_] = step.cell;
  if (has_trail_) {
    trail.parent[first_ + count_] = step.parent;
    trail.reading[first_ + count_] = reading;
  }
  ++count_;
}

bool KernelSearch::is_on_path(uint32_t step, uint32_t cell) const {
  while (step != kNoStep && trail.cell[step] != cell) step = trail.parent[step];
  return step != kNoStep;
}

void KernelSearch::offer_finds(WordCollector& words) {
  // On a huge board, nearly every word has been met before. The slots are free by now.
  uint32_t* const wanted = steps.slot;
  const bool needs_paths = words.needs_paths();
  size_t count = 0;
  for (uint32_t find = 0, end = found_count; find < end; ++find) {
    const Tagged word = found[find];
    wanted[count] = needs_paths ? find : word;
    count += words.wants(rank_of(word));
  }
  if (!needs_paths) return words.count({wanted, count});
  for (const uint32_t find : std::span(wanted, count)) {
    if (words.wants(rank_of(found[find]))) offer(find, words);
  }
}

void KernelSearch::offer(uint32_t find, WordCollector& words) const {
  const Grid& grid = *grids_[0];
  const uint32_t length = setup_.min_length + extra_length_of(found[find]);
  std::array<Letter, kMaxWordLength> letters;
  std::array<Cell, kMaxWordLength> cells;
  for (uint32_t at = length, step = found_step[find]; at > 0; step = trail.parent[step]) {
    const Cell cell = frame_ ? frame_->cell(trail.cell[step]) : trail.cell[step];
    const Letter plain = grid.letter(cell);
    const uint32_t index = setup_.packed->is_plain(grid.tiles()[cell]) ? 0
                           : grid.is_wild(cell)
                               ? setup_.packed->letter_of_number(trail.reading[step])
                               : trail.reading[step];
    const std::span<const Letter> reading =
        grid.is_special(cell) ? grid.letters(grid.readings(cell)[index]) : std::span(&plain, 1);
    for (size_t i = reading.size(); i-- > 0;) {
      letters[--at] = reading[i];
      cells[at] = cell;
    }
  }
  words.offer(rank_of(found[find]), {{letters.data(), length}, {cells.data(), length}},
              PathOrder::kAny);
}

}  // namespace boggle

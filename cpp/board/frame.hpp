#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "boggle/board.hpp"

namespace boggle {

// Some of the cells that touch one, in order.
struct Neighbours {
  std::array<Cell, 8> cells;
  uint32_t count = 0;

  const Cell* begin() const { return cells.data(); }
  const Cell* end() const { return cells.data() + count; }
};

// Which cells touch. A board that does not wrap can also be set in a frame of holes, so that every
// place on it has eight neighbours, at the same eight distances.
class Frame {
 public:
  // An index into the board and its frame.
  using Place = uint32_t;

  // They are numbered in the order of the places that they lead to.
  static constexpr uint32_t kDirections = 8;

  Frame(Shape shape, Adjacency adjacency)
      : shape_(shape), wraps_(adjacency.wrap), directions_(adjacency.diagonals ? 0xFF : 0x5A) {}

  // Those that pass a test, on which nothing branches.
  Neighbours around(Cell cell, const auto& test) const {
    Neighbours near;
    const auto add = [&](Cell other) {
      near.cells[near.count] = other;
      near.count += test(other);
    };
    const uint32_t row = cell / shape_.columns, column = cell % shape_.columns;
    // The first three directions go up and the last three down; 0x29 go left and 0x94 right.
    const uint32_t outside = (row == 0 ? 0x07 : 0) | (row + 1 == shape_.rows ? 0xE0 : 0) |
                             (column == 0 ? 0x29 : 0) | (column + 1 == shape_.columns ? 0x94 : 0);
    if (wraps_ && outside != 0) {
      for (const Cell other : round_the_edges(row, column)) add(other);
      return near;
    }
    for (uint32_t direction = 0; direction < kDirections; ++direction) {
      if ((directions_ & ~outside) >> direction & 1) add(cell + step(direction, shape_.columns));
    }
    return near;
  }
  Neighbours around(Cell cell) const {
    return around(cell, [](Cell) { return true; });
  }

  // No path between two cells has fewer steps.
  uint32_t distance(Cell a, Cell b) const;

  bool wraps() const { return wraps_; }
  bool has_direction(uint32_t direction) const { return directions_ >> direction & 1; }
  uint32_t width() const { return shape_.columns + 2; }
  size_t size() const { return size_t{shape_.rows + 2} * width(); }

  Place place(Cell cell) const { return cell + cell / shape_.columns * 2 + width() + 1; }
  // For a place on the board.
  Cell cell(Place place) const { return place - place / width() * 2 - width() + 1; }
  Place neighbour(Place place, uint32_t direction) const {
    return place + step(direction, width());
  }

  // Calls `take(cell, place)` for each cell.
  void for_each_place(const auto& take) const {
    for (Cell cell = 0, count = shape_.rows * shape_.columns; cell < count;) {
      for (Place at = place(cell), end = at + shape_.columns; at < end;) take(cell++, at++);
    }
  }

 private:
  static constexpr int32_t kDown[] = {-1, -1, -1, 0, 0, 1, 1, 1},
                           kRight[] = {-1, 0, 1, -1, 1, -1, 0, 1};

  // Along rows of some width. Unsigned sums wrap, to step back.
  static constexpr uint32_t step(uint32_t direction, uint32_t width) {
    return static_cast<uint32_t>(kDown[direction]) * width +
           static_cast<uint32_t>(kRight[direction]);
  }
  Neighbours round_the_edges(uint32_t row, uint32_t column) const;

  Shape shape_;
  bool wraps_;
  uint32_t directions_;
};

}  // namespace boggle

#include "board/frame.hpp"

#include <algorithm>

namespace boggle {

Neighbours Frame::round_the_edges(uint32_t row, uint32_t column) const {
  const auto [rows, columns] = shape_;
  Neighbours near;
  for (uint32_t direction = 0; direction < kDirections; ++direction) {
    const Cell other = (row + rows + kDown[direction]) % rows * columns +
                       (column + columns + kRight[direction]) % columns;
    if (!has_direction(direction) || other == row * columns + column ||
        std::ranges::count(near, other) > 0)
      continue;
    uint32_t at = near.count++;
    for (; at > 0 && near.cells[at - 1] > other; --at) near.cells[at] = near.cells[at - 1];
    near.cells[at] = other;
  }
  return near;
}

uint32_t Frame::distance(Cell a, Cell b) const {
  const auto along = [&](uint32_t from, uint32_t to, uint32_t side) {
    const uint32_t apart = std::max(from, to) - std::min(from, to);
    return wraps_ ? std::min(apart, side - apart) : apart;
  };
  const auto [rows, columns] = shape_;
  return std::max(along(a / columns, b / columns, rows), along(a % columns, b % columns, columns));
}

std::vector<Cell> neighbours(Shape shape, Cell cell, Adjacency adjacency) {
  const Neighbours near = Frame(shape, adjacency).around(cell);
  return {near.begin(), near.end()};
}

}  // namespace boggle

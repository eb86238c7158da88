#pragma once

#include <cstddef>
#include <cstdint>

namespace boggle {

// A pass over a level covers whole blocks of this many steps.
template <class Lanes>
inline constexpr size_t kStepsPerBlock = Lanes::kWidth < 8 ? 8 : Lanes::kWidth;

// Plain loads in a pass of their own keep the most cache misses in flight.
template <class Lanes>
void gather(const uint64_t* table, const uint32_t* indices, size_t count, uint64_t* to) {
  for (size_t i = 0; i < count; i += kStepsPerBlock<Lanes>) {
    if constexpr (requires { &Lanes::gather; }) {
      Lanes::gather(table, indices + i, to + i);
    } else {
      for (size_t j = 0; j < kStepsPerBlock<Lanes>; ++j) to[i + j] = table[indices[i + j]];
    }
  }
}

}  // namespace boggle

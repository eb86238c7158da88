// One lane in plain C++: the kernel for any processor, and the definition of the lane operations.

#include <bit>
#include <cstdint>

#include "kernels/queue_search.hpp"

namespace boggle {
namespace {

struct Lanes {
  // Lanes of 32 bits, with the operators & | ~ + << and >>. Shift counts are below 32.
  using Vector = uint32_t;
  // A truth value for each lane.
  using Mask = bool;
  // A mask, made ready for `append`.
  struct Selection {
    uint32_t count;
  };

  static constexpr uint32_t kWidth = 1;
  static constexpr uint32_t kTableBits = 8;

  static Vector splat(uint32_t value) { return value; }
  // Each lane's own number.
  static Vector indices() { return 0; }
  static Vector load(const uint32_t* from) { return *from; }
  static void store(uint32_t* to, Vector value) { *to = value; }
  static void load_halves(const uint64_t* from, Vector& low, Vector& high) {
    low = static_cast<uint32_t>(*from);
    high = static_cast<uint32_t>(*from >> 32);
  }

  static Mask overlap(Vector a, Vector b) { return (a & b) != 0; }
  // For values below 2^31.
  static Mask greater(Vector a, Vector b) { return a > b; }
  static Mask both(Mask a, Mask b) { return a & b; }
  static Vector select(Mask mask, Vector yes, Vector no) { return mask ? yes : no; }

  // The position of any one set bit; anything where there is none.
  static Vector some_bit(Vector bits) {
    return std::countr_zero(uint64_t{bits} | uint64_t{1} << 32);
  }
  // Ignores all but the low kTableBits of the index.
  static Vector look_up(const uint32_t* table, Vector index) { return table[index & 0xFF]; }

  static Selection selection(Mask mask) { return {mask}; }
  // Stores the selected lanes side by side, and may fill the rest of a vector with anything.
  static void append(uint32_t* to, Vector value, Selection) { *to = value; }
};

}  // namespace

bool search_portable(const PackedEdges& edges, const CellGraph& graph, uint32_t min_length,
                     Queue& queue) {
  return search_queue<Lanes>(edges, graph, min_length, queue);
}

}  // namespace boggle

#include <immintrin.h>

#include <cstdint>

#include "kernels/queue_search.hpp"

namespace boggle {
namespace {

struct Lanes {
  struct Vector {
    __m512i v;
    Vector operator&(Vector b) const { return {_mm512_and_si512(v, b.v)}; }
    Vector operator|(Vector b) const { return {_mm512_or_si512(v, b.v)}; }
    Vector operator~() const { return {_mm512_xor_si512(v, _mm512_set1_epi32(-1))}; }
    Vector operator+(Vector b) const { return {_mm512_add_epi32(v, b.v)}; }
    Vector operator<<(Vector b) const { return {_mm512_maskz_sllv_epi32(0xFFFF, v, b.v)}; }
    Vector operator>>(Vector b) const { return {_mm512_maskz_srlv_epi32(0xFFFF, v, b.v)}; }
  };
  using Mask = __mmask16;
  struct Selection {
    Mask mask;
    uint32_t count;
  };

  static constexpr uint32_t kWidth = 16;
  static constexpr uint32_t kTableBits = 5;

  static Vector splat(uint32_t value) { return {_mm512_set1_epi32(static_cast<int>(value))}; }
  static Vector indices() {
    return {_mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)};
  }
  static Vector load(const uint32_t* from) { return {_mm512_loadu_si512(from)}; }
  static void store(uint32_t* to, Vector value) { _mm512_storeu_si512(to, value.v); }
  static void load_halves(const uint64_t* from, Vector& low, Vector& high) {
    const __m512i first = _mm512_loadu_si512(from), second = _mm512_loadu_si512(from + 8);
    const Vector even = indices() + indices();
    low = {_mm512_permutex2var_epi32(first, even.v, second)};
    high = {_mm512_permutex2var_epi32(first, (even + splat(1)).v, second)};
  }

  static Mask overlap(Vector a, Vector b) { return _mm512_test_epi32_mask(a.v, b.v); }
  static Mask greater(Vector a, Vector b) { return _mm512_cmpgt_epi32_mask(a.v, b.v); }
  static Mask both(Mask a, Mask b) { return a & b; }
  static Vector select(Mask mask, Vector yes, Vector no) {
    return {_mm512_mask_blend_epi32(mask, no.v, yes.v)};
  }

  static Vector some_bit(Vector bits) {
    return {_mm512_xor_si512(_mm512_lzcnt_epi32(bits.v), splat(31).v)};
  }
  static Vector look_up(const uint32_t* table, Vector index) {
    return {_mm512_permutex2var_epi32(load(table).v, index.v, load(table + 16).v)};
  }

  static Selection selection(Mask mask) {
    return {mask, static_cast<uint32_t>(_mm_popcnt_u32(mask))};
  }
  // Compressing straight to memory is very slow on Zen 4.
  static void append(uint32_t* to, Vector value, Selection selection) {
    store(to, {_mm512_maskz_compress_epi32(selection.mask, value.v)});
  }
};

}  // namespace

bool search_avx512(const PackedEdges& edges, const CellGraph& graph, uint32_t min_length,
                   Queue& queue) {
  return search_queue<Lanes>(edges, graph, min_length, queue);
}

}  // namespace boggle

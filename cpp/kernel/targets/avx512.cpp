// GCC 12 warns of the undefined vectors that its own intrinsics pass for unused operands.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "kernel/kernel_of.hpp"
#include "kernel/wide_look_ups.hpp"

namespace boggle {
namespace {

struct Lanes {
  struct Vector {
    __m512i v;
    Vector operator&(Vector b) const { return {_mm512_and_si512(v, b.v)}; }
    Vector operator|(Vector b) const { return {_mm512_or_si512(v, b.v)}; }
    Vector operator~() const { return {_mm512_xor_si512(v, _mm512_set1_epi32(-1))}; }
    Vector operator^(Vector b) const { return {_mm512_xor_si512(v, b.v)}; }
    Vector operator-() const { return {_mm512_sub_epi32(splat(0).v, v)}; }
    Vector operator+(Vector b) const { return {_mm512_add_epi32(v, b.v)}; }
    Vector operator<<(Vector b) const { return {_mm512_sllv_epi32(v, b.v)}; }
    Vector operator>>(Vector b) const { return {_mm512_srlv_epi32(v, b.v)}; }
    Vector operator<<(uint32_t count) const { return *this << splat(count); }
    Vector operator>>(uint32_t count) const { return *this >> splat(count); }
  };
  struct Selection {
    __mmask16 mask;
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

  // Optional. Masked broadcasts beat both plain copies and the gather instruction.
  static void gather(const uint64_t* table, const uint32_t* indices, uint64_t* to) {
    for (size_t half = 0; half < kWidth; half += 8) {
      const auto at = [&](size_t lane) {
        return static_cast<long long>(table[indices[half + lane]]);
      };
      __m512i all = _mm512_set1_epi64(at(0));
      for (uint32_t lane = 1; lane < 8; ++lane) {
        all = _mm512_mask_set1_epi64(all, static_cast<uint8_t>(1 << lane), at(lane));
      }
      _mm512_storeu_si512(to + half, all);
    }
  }

  static __mmask16 signs(Vector value) { return _mm512_cmpgt_epi32_mask(splat(0).v, value.v); }
  static Vector if_negative(Vector sign, Vector yes, Vector no) {
    return {_mm512_mask_blend_epi32(signs(sign), no.v, yes.v)};
  }

  static Vector position(Vector bit) { return Vector{_mm512_lzcnt_epi32(bit.v)} ^ splat(31); }
  static Vector look_up(const uint32_t* table, Vector index) {
    return {_mm512_permutex2var_epi32(load(table).v, index.v, load(table + 16).v)};
  }

  static Selection selection(__mmask16 mask) {
    return {mask, static_cast<uint32_t>(_mm_popcnt_u32(mask))};
  }
  static Selection nonzero(Vector value) {
    return selection(_mm512_test_epi32_mask(value.v, value.v));
  }
  static Selection negative(Vector value) { return selection(signs(value)); }
  // On Zen 4 and 5, compressing to memory is very slow, and zeroing waits for the register's last
  // use.
  static void append(uint32_t* to, Vector value, Selection selection) {
    store(to, {_mm512_mask_compress_epi32(value.v, selection.mask, value.v)});
  }
};

}  // namespace

const Kernel kAvx512Kernel = kernel_of<Lanes, WideLookUps>("avx512");

}  // namespace boggle

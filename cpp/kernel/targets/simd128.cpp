#include <wasm_simd128.h>

#include <cstdint>

#include "kernel/byte_look_ups.hpp"
#include "kernel/kernel_of.hpp"
#include "kernel/lane_orders.hpp"

namespace boggle {
namespace {

constexpr LaneOrders<4, 4> kOrders;

// SIMD128 has no shift by lane and no count of zeros by lane. A float's exponent gives both.
constexpr uint32_t kExponentShift = 23;
constexpr uint32_t kExponentBias = 127;

struct Lanes {
  struct Vector {
    v128_t v;
    Vector operator&(Vector b) const { return {wasm_v128_and(v, b.v)}; }
    Vector operator|(Vector b) const { return {wasm_v128_or(v, b.v)}; }
    Vector operator^(Vector b) const { return {wasm_v128_xor(v, b.v)}; }
    Vector operator~() const { return {wasm_v128_not(v)}; }
    Vector operator-() const { return {wasm_i32x4_neg(v)}; }
    Vector operator+(Vector b) const { return {wasm_i32x4_add(v, b.v)}; }
    Vector operator<<(Vector b) const { return {wasm_i32x4_mul(v, power_of_two(b).v)}; }
    Vector operator>>(Vector b) const {
      const v128_t factor = power_of_two(b ^ splat(31)).v;
      return {wasm_i32x4_shuffle(wasm_u64x2_shr(wasm_u64x2_extmul_low_u32x4(v, factor), 31),
                                 wasm_u64x2_shr(wasm_u64x2_extmul_high_u32x4(v, factor), 31), 0, 2,
                                 4, 6)};
    }
    Vector operator<<(uint32_t count) const { return {wasm_i32x4_shl(v, count)}; }
    Vector operator>>(uint32_t count) const { return {wasm_u32x4_shr(v, count)}; }
  };
  struct Selection {
    v128_t order;
    uint32_t count;
  };

  static constexpr uint32_t kWidth = 4;

  static Vector splat(uint32_t value) { return {wasm_u32x4_splat(value)}; }
  static Vector indices() { return {wasm_u32x4_const(0, 1, 2, 3)}; }
  static Vector load(const uint32_t* from) { return {wasm_v128_load(from)}; }
  static void store(uint32_t* to, Vector value) { wasm_v128_store(to, value.v); }
  static void load_halves(const uint64_t* from, Vector& low, Vector& high) {
    const v128_t first = wasm_v128_load(from), second = wasm_v128_load(from + 2);
    low = {wasm_i32x4_shuffle(first, second, 0, 2, 4, 6)};
    high = {wasm_i32x4_shuffle(first, second, 1, 3, 5, 7)};
  }

  static Vector if_negative(Vector sign, Vector yes, Vector no) {
    return {wasm_v128_bitselect(yes.v, no.v, wasm_i32x4_shr(sign.v, 31))};
  }

  // Through the negative power, since a signed conversion holds -2^31 and costs less on x86.
  static Vector power_of_two(Vector exponent) {
    const Vector negative = (exponent + splat(256 + kExponentBias)) << kExponentShift;
    return -Vector{wasm_i32x4_trunc_sat_f32x4(negative.v)};
  }
  static Vector position(Vector bit) {
    const Vector exponent = Vector{wasm_f32x4_convert_i32x4(bit.v)} >> kExponentShift;
    return (exponent + splat(-kExponentBias)) & splat(31);
  }

  static Vector repeat(const uint32_t* from) { return load(from); }
  static Vector look_up_bytes(Vector table, Vector index) {
    return {wasm_i8x16_swizzle(table.v, (index & splat(0x8F8F8F8F)).v)};
  }

  // Only interleavings, which are one instruction on every processor.
  static void interleave(Vector (&x)[4]) {
    const auto low = [](Vector a, Vector b) -> Vector {
      return {wasm_i8x16_shuffle(a.v, b.v, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)};
    };
    const auto high = [](Vector a, Vector b) -> Vector {
      return {wasm_i8x16_shuffle(a.v, b.v, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                 31)};
    };
    const Vector a = x[0], b = x[1], c = x[2], d = x[3];
    x[0] = low(a, c), x[1] = high(a, c), x[2] = low(b, d), x[3] = high(b, d);
  }
  // An interleaving rotates the six bits of a byte's place by one, and its plane is the low two.
  static void to_planes(Vector (&x)[4]) {
    for (int i = 0; i < 4; ++i) interleave(x);
  }
  static void from_planes(Vector (&x)[4]) {
    for (int i = 0; i < 2; ++i) interleave(x);
  }

  static Selection selection(uint32_t mask) {
    return {wasm_v128_load(kOrders.of_mask[mask]), static_cast<uint32_t>(__builtin_popcount(mask))};
  }
  static Selection nonzero(Vector value) {
    return selection(wasm_i32x4_bitmask(wasm_i32x4_eq(value.v, splat(0).v)) ^ 15);
  }
  static Selection negative(Vector value) { return selection(wasm_i32x4_bitmask(value.v)); }
  static void append(uint32_t* to, Vector value, Selection selection) {
    store(to, {wasm_i8x16_swizzle(value.v, selection.order)});
  }
};

}  // namespace

const Kernel kSimd128Kernel = kernel_of<Lanes, ByteLookUps>("simd128");

}  // namespace boggle

#pragma once

// Stands in for the compiler's header, so that the AVX-512 kernel's answers can be checked on a
// processor without AVX-512. SIMDe has the intrinsics in plain C++, but for those below.

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

#include <bit>
#include <cstdint>

using __mmask16 = simde__mmask16;

inline int _mm_popcnt_u32(unsigned bits) { return std::popcount(bits); }

#ifndef _mm512_lzcnt_epi32
inline __m512i _mm512_lzcnt_epi32(__m512i vector) {
  uint32_t lanes[16];
  _mm512_storeu_si512(lanes, vector);
  for (uint32_t& lane : lanes) lane = std::countl_zero(lane);
  return _mm512_loadu_si512(lanes);
}
#endif

#include "kernel/dispatch.hpp"

#if defined(BOGGLE_X86_KERNELS) && defined(_WIN32)
#include <intrin.h>
#endif

namespace boggle {
namespace {

#if defined(BOGGLE_X86_KERNELS) && defined(_WIN32)

// True if the processor has the given extended features, and the system saves their registers.
#if defined(__GNUC__) || defined(__clang__)
[[gnu::target("xsave")]]
#endif
bool supports(unsigned features, unsigned registers) {
  constexpr unsigned kSavesRegisters = 1u << 27;
  int leaf[4];
  __cpuid(leaf, 0);
  if (leaf[0] < 7) return false;
  __cpuid(leaf, 1);
  if (!(leaf[2] & kSavesRegisters) || (_xgetbv(0) & registers) != registers) return false;
  __cpuidex(leaf, 7, 0);
  return (leaf[1] & features) == features;
}

// MSVC's flags for a kernel also allow these other extensions anywhere in its file.
bool has_avx2() { return supports(1u << 3 | 1u << 5 | 1u << 8, 0x06); }  // BMI1, AVX2, BMI2
bool has_avx512() { return supports(1u << 16 | 1u << 17 | 1u << 28 | 3u << 30, 0xE6); }  // F to VL

#elif defined(BOGGLE_X86_KERNELS)

bool has_avx2() { return __builtin_cpu_supports("avx2"); }
bool has_avx512() {
#if defined(BOGGLE_EMULATE_AVX512)
  return true;
#else
  return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd");
#endif
}

#endif

}  // namespace

std::vector<const Kernel*> available_kernels() {
  std::vector<const Kernel*> kernels;
#if defined(BOGGLE_X86_KERNELS)
  if (has_avx512()) kernels.push_back(&kAvx512Kernel);
  if (has_avx2()) kernels.push_back(&kAvx2Kernel);
#elif defined(BOGGLE_NEON_KERNEL)
  kernels.push_back(&kNeonKernel);
#elif defined(BOGGLE_SIMD128_KERNEL)
  kernels.push_back(&kSimd128Kernel);
#endif
  kernels.push_back(&kPortableKernel);
  return kernels;
}

}  // namespace boggle

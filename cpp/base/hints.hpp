#pragma once

// Hints to the compiler and the processor, which change no result.

// Keeps a hot loop out of its caller, so that it has the registers to itself.
#if defined(__GNUC__)
#define BOGGLE_NOINLINE [[gnu::noinline]]
#else
#define BOGGLE_NOINLINE __declspec(noinline)
#endif

namespace boggle {

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace boggle

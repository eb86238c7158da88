#pragma once

// Hints to the processor, which change no result.

namespace boggle {

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace boggle

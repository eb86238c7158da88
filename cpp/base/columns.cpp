#include <new>

#include "boggle/words.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace boggle {

#if defined(MADV_HUGEPAGE)

namespace {

constexpr size_t kHugePage = size_t{2} << 20;

// A column that would fill half of a huge page is given whole ones.
constexpr bool is_large(size_t bytes) { return bytes >= kHugePage / 2; }

}  // namespace

void* allocate_column(size_t bytes) {
  if (!is_large(bytes)) return ::operator new(bytes);
  const size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  // Aligned by hand, since glibc seldom reuses an aligned block that was freed. The block's own
  // address is kept just below the column.
  char* const block = static_cast<char*>(::operator new(whole + kHugePage));
  void* const memory = block + kHugePage - reinterpret_cast<uintptr_t>(block) % kHugePage;
  static_cast<void**>(memory)[-1] = block;
  madvise(memory, whole, MADV_HUGEPAGE);  // Only advice, so a refusal does no harm.
  return memory;
}

void free_column(void* memory, size_t bytes) {
  ::operator delete(is_large(bytes) ? static_cast<void**>(memory)[-1] : memory);
}

#else

void* allocate_column(size_t bytes) { return ::operator new(bytes); }
void free_column(void* memory, size_t) { ::operator delete(memory); }

#endif

}  // namespace boggle

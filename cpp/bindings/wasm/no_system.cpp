// The module has one thread, never exits and has nowhere to print. With these in place of the C++
// library's own, it imports nothing of WASI.

#include <__verbose_abort>
#include <new>

// It throws in JavaScript, which ends the call. What the call had allocated is lost.
[[clang::import_module("host"), clang::import_name("out_of_memory")]] void host_out_of_memory();

[[gnu::constructor]] static void report_out_of_memory() {
  std::set_new_handler([] { host_out_of_memory(); });
}

extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*) { return 0; }

extern "C" [[noreturn]] void abort_message(const char*, ...) { __builtin_trap(); }

void std::__libcpp_verbose_abort(const char*, ...) { __builtin_trap(); }

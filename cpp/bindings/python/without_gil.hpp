#pragma once

#include <chrono>
#include <thread>

#include "bindings.hpp"
#include "boggle/poll.hpp"

namespace boggle::python {

inline void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

// From the first call of its `poll`, lets go of the GIL but for moments in which it answers Ctrl-C.
class GilRelease {
 public:
  explicit GilRelease(py::handle check = {}) : check_(check) {}
  GilRelease(const GilRelease&) = delete;
  ~GilRelease() noexcept(false) {
    if (state_) reacquire();
  }

  const Poll poll = [this] {
    if (state_) {
      if (Clock::now() - released_ < std::chrono::milliseconds(100)) return;
      reacquire();
      try {
        check_signals();
        if (check_) check_();
      } catch (...) {
        state_ = PyEval_SaveThread();
        throw;
      }
    }
    state_ = PyEval_SaveThread();
    released_ = Clock::now();
  };

 private:
  using Clock = std::chrono::steady_clock;

  // At exit, Python before 3.14 ends a daemon thread that asks for the GIL by unwinding it, which
  // would abort the process from these frames. Park the thread instead, as later versions do.
  void reacquire() {
    struct Park {
      bool is_unwinding = true;
      ~Park() {
        while (is_unwinding) std::this_thread::sleep_for(std::chrono::hours(1));
      }
    } park;
    PyEval_RestoreThread(state_);
    park.is_unwinding = false;
  }

  py::handle check_;
  PyThreadState* state_ = nullptr;
  Clock::time_point released_;
};

// These return `work(poll)`, which must not touch Python.

// Most single boards are over too soon for letting go of the GIL to pay.
auto without_gil_if_slow(const auto& work) {
  GilRelease release;
  return work(release.poll);
}

// Only the main thread sees Ctrl-C. On another, a Python function, `check`, can raise in its place.
auto without_gil(const auto& work, py::handle check = {}) {
  GilRelease release(check);
  release.poll();
  return work(release.poll);
}

}  // namespace boggle::python

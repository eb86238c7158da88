#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "kernel/packed_dawg.hpp"
#include "words/dawg.hpp"

namespace boggle {

// A dictionary's words in both of the forms that searches take.
class Lexicon {
 public:
  explicit Lexicon(Dawg words) : dawg(std::move(words)) {}
  ~Lexicon() { delete packed_.load(); }

  // Made on first need. Threads that race each make one, since a fork could leave a lock held.
  const PackedDawg& packed() const {
    const PackedDawg* first = packed_.load();
    if (first) return *first;
    auto made = std::make_unique<PackedDawg>(dawg);
    return packed_.compare_exchange_strong(first, made.get()) ? *made.release() : *first;
  }

  // True at most once. Packing a large dictionary costs as much as a hundred small boards take
  // without it, and many a program solves only one.
  bool may_defer_packing() const {
    return dawg.edge_count() > 50'000 && !packed_.load() && !was_searched_.exchange(true);
  }

  const Dawg dawg;

 private:
  mutable std::atomic<const PackedDawg*> packed_ = nullptr;
  mutable std::atomic<bool> was_searched_ = false;
};

}  // namespace boggle

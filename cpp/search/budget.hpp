#pragma once

#include <cstdint>
#include <string>

#include "board/grid.hpp"
#include "boggle/fault.hpp"
#include "boggle/poll.hpp"

namespace boggle {

// Counts a search's steps. Steps, unlike seconds, give the same answer on every machine.
class Budget {
 public:
  static constexpr uint64_t kFloor = 30'000'000;
  static constexpr uint64_t kRatePerTile = 5'000;
  // Unless it wraps, no board this small has kFloor paths, so only a choice of readings can use up
  // its budget.
  static constexpr size_t kAlwaysEnoughTiles = 16;

  explicit Budget(const Grid& grid)
      : limit_(kFloor + kRatePerTile * grid.size()), wild_count_(grid.wild_count()) {}

  uint64_t spent() const { return spent_; }
  bool is_used_up() const { return spent_ > limit_; }

  void spend(uint64_t steps, const Poll& poll) {
    spent_ += steps;
    if (spent_ < next_poll_) return;
    next_poll_ = spent_ + kPollInterval;
    poll();
  }

  Fault fault() const {
    return {Fault::Kind::kSearchLimit,
            "the search passed its limit of " + std::to_string(limit_) + " steps: " +
                (wild_count_ > 1 ? "its " + std::to_string(wild_count_) +
                                       " wild tiles give this board too many paths; use fewer of "
                                       "them, or a smaller board"
                                 : "repeated letters give this board too many paths; use a smaller "
                                   "or more varied board, or shorter words")};
  }

 private:
  static constexpr uint64_t kPollInterval = 1 << 15;

  uint64_t limit_;
  size_t wild_count_;
  uint64_t spent_ = 0;
  uint64_t next_poll_ = kPollInterval;
};

}  // namespace boggle

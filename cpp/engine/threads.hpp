#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

#include "boggle/poll.hpp"

namespace boggle {

// Items cut into runs, a few for each worker, so that the workers finish together.
class Chunks {
 public:
  Chunks(size_t items, size_t workers, size_t largest, size_t per_worker = 4)
      : items_(items),
        workers_(std::max<size_t>(std::min(workers, items), 1)),
        size_(std::clamp<size_t>(items / workers_ / per_worker + 1, 1, largest)) {}

  size_t workers() const { return workers_; }
  size_t count() const { return (items_ + size_ - 1) / size_; }
  size_t first(size_t chunk) const { return chunk * size_; }
  size_t last(size_t chunk) const { return std::min(first(chunk) + size_, items_); }

 private:
  size_t items_, workers_, size_;
};

// Does one chunk, calling the given Poll if that takes long. False drops all the later chunks.
using ChunkJob = std::function<bool(size_t chunk, const Poll&)>;

// Shares the chunks among threads, the caller's included, where the platform has them.
//
// Every chunk before one that gives false is done, so the first fault does not depend on the number
// of threads. Only the caller's thread calls `poll`. No thread outlives the call, which makes a
// later fork safe.
void run_in_chunks(const Chunks& chunks, const ChunkJob& job, const Poll& poll);

}  // namespace boggle

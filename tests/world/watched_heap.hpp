// A program that links watched_heap.cpp has its `operator new` replaced by one that keeps count.
#pragma once

#include <atomic>
#include <cstddef>
#include <limits>

namespace boxwood::test {

struct WatchedHeap {
    std::atomic<std::size_t> allocations = 0, bytes = 0;
    /// An allocation fails if it would take `bytes` past this.
    std::atomic<std::size_t> cap = std::numeric_limits<std::size_t>::max();
};

inline constinit WatchedHeap heap;

}  // namespace boxwood::test

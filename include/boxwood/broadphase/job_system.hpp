#pragma once

#include <boxwood/broadphase/function_ref.hpp>

namespace boxwood {

/// The game's own threads, lent to a `World` through `WorldOptions::jobSystem`.
class JobSystem {
public:
    virtual ~JobSystem() = default;

    /// How many jobs can run at once, the caller's included. It is read once, when the world is made.
    virtual unsigned threadCount() const = 0;

    /// Calls `job(0)` to `job(count - 1)` once each, in any order and on any threads, and returns when all are done.
    /// Jobs never wait for each other and never call `run`. If the game makes batched queries from several threads
    /// at once, `run` is called from each of them.
    virtual void run(unsigned count, FunctionRef<void(unsigned)> job) = 0;
};

}  // namespace boxwood

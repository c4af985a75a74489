#pragma once

#include <boxwood/broadphase/job_system.hpp>

#include <functional>
#include <string_view>

namespace boxwood {

struct WorldOptions {
    /// Told why a call was refused, in one line such as "World::add: the box has a NaN". If unset, the line goes to
    /// stderr. It runs on the thread that made the call, and must not throw.
    std::function<void(std::string_view message)> onError{};

    /// How many threads share `update` and the batched calls, the caller's included. The world starts the others
    /// itself. 0 means one for each processor, and at most 64 are used. Results do not depend on the number.
    unsigned threads = 1;

    /// The game's own threads, used in place of `threads`. It must outlive the world.
    JobSystem* jobSystem = nullptr;
};

}  // namespace boxwood

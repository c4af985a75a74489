#pragma once

#include <boxwood/broadphase/job_system.hpp>

#include <cstddef>
#include <functional>
#include <string_view>

namespace boxwood {

/// The most pairs that a world holds at once.
inline constexpr std::size_t kMaxPairs = std::size_t{1} << 26;

/// How a `World` reports refusals, and which threads it works on.
struct WorldOptions {
    /// Told why a call was refused, in one line such as "World::add: the box has a NaN". If unset, the line goes to
    /// stderr. It runs on the thread that made the call, and must not throw.
    std::function<void(std::string_view message)> onError{};

    /// How many threads share `update` and the batched calls, the caller's included. The world starts the others
    /// itself. 0 means one for each processor, and at most 64 are used. Results do not depend on the number.
    unsigned threads = 1;

    /// The game's own threads, used in place of `threads`. It must outlive the world.
    JobSystem* jobSystem = nullptr;

    /// An update that would make more pairs is refused. It sets no memory aside. Lower it to bound what a flood of
    /// pairs can take, which is about 80 bytes for each. It cannot be raised above `kMaxPairs`.
    std::size_t maxPairs = kMaxPairs;
};

}  // namespace boxwood

#pragma once

#include <boxwood/broadphase/update_stats.hpp>

#include <cstddef>

namespace boxwood {

/// What a `World` holds, and where its last update went.
struct WorldStats {
    /// Now.
    std::size_t colliders = 0;
    /// At the last update.
    std::size_t pairs = 0, began = 0, ended = 0;
    UpdateStats update;
    /// How often a query has had to rebuild the tree of awake colliders, since the world was made.
    std::size_t queryRebuilds = 0;
    unsigned threads = 1;
    /// The instruction set that was chosen for this processor, such as "AVX2".
    const char* instructionSet = "";
};

}  // namespace boxwood

#pragma once

#include <boxwood/boxwood.hpp>

#include <cstdint>
#include <map>
#include <string>

namespace boxwood::test {

struct Outcome {
    /// Of every event, move, query and snapshot on the way.
    std::uint64_t checksum = 0;
    /// How often each thing happened that the checksum is meant to cover.
    std::map<std::string, std::size_t> tally;
};

/// Plays 1,000 frames in an empty world, which is to have no other use.
Outcome playLongGame(World& world);

}  // namespace boxwood::test

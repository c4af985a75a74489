// Snapshots, as they come and behind a header that is made right.
#include "fuzz/fuzz_target.hpp"

#include <boxwood/boxwood.hpp>

namespace boxwood::fuzz {

BOXWOOD_FUZZ_TARGET(snapshot, input) {
    World world({.onError = [](std::string_view) {}});
    const std::vector<std::byte> before = world.save();
    const bool isAccepted = world.restore(input);
    EXPECT_EQ(world.save(), isAccepted ? std::vector(input.begin(), input.end()) : before);
}

}  // namespace boxwood::fuzz

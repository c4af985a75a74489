// One long game has one checksum, with every compiler, instruction set and number of threads.
#include "broadphase/instruction_sets.hpp"
#include "snapshot/playground.hpp"

namespace boxwood::test {
namespace {

/// A change to the rules of movers or bodies changes this, and then peers of different versions fall out of step. Take
/// the new value only if that was meant, and only if every build gives the same.
constexpr std::uint64_t kLongGame = 6461566734920989165U;

std::uint64_t checksumOfLongGame(unsigned threads) {
    VoxelTerrain voxels;
    World world({.onError = [](std::string_view message) { ADD_FAILURE() << message; }, .threads = threads});
    // So much dust that threads share the work.
    Playground game(world, voxels, 2024, 5000);
    Digest digest;
    for (int part = 0; part < 5; ++part) {
        game.play(world, 200);
        digest.add(world.checksum());
    }
    digest.add(game.digest());
    return digest.value();
}

TEST(LongGame, HasOneChecksumOnEveryInstructionSet) {
    forEachInstructionSet([] { EXPECT_EQ(checksumOfLongGame(1), kLongGame); });
}

TEST(LongGame, HasThatChecksumOnSeveralThreads) {
    EXPECT_EQ(checksumOfLongGame(3), kLongGame);
}

}  // namespace
}  // namespace boxwood::test

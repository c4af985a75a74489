#include "support/scene_player.hpp"
#include "world/watched_heap.hpp"

#include <gtest/gtest.h>

namespace boxwood::test {
namespace {

constexpr std::array<std::string_view, 5> kSteadyScenes{"swarm", "level", "pile", "mixed", "churn"};

/// Plays 100 frames of a scene to warm it, and counts the allocations in `frames` more.
std::size_t allocationsWhenWarm(std::string_view scene, std::uint32_t count, unsigned threads, bool reads,
                                int frames = 100) {
    const std::size_t atStart = heap.allocations;
    ScenePlayer game(scene, count, {.threads = threads});
    const std::vector<Ray> rays = game.rays(200);
    std::vector<std::optional<Hit>> hits(rays.size());
    std::vector<ColliderId> found;
    std::vector<Neighbor> near;
    found.reserve(count);
    const auto play = [&](int left) {
        for (; left > 0; --left) {
            game.advance();
            game.world.update();
            if (!reads) continue;
            game.world.pairs();
            for (std::size_t i = 0; i < 50; ++i) game.world.pairsOf(game.ids[i]);
            game.world.raycastBatch(rays, hits);
            game.world.query(game.boxOf(10).expanded(3), found);
            game.world.nearest(rays[0].from, 8, near);
        }
    };
    play(100);
    const std::size_t whenWarm = heap.allocations;
    EXPECT_GT(whenWarm, atStart) << "the count does not work";
    play(frames);
    return heap.allocations - whenWarm;
}

TEST(WarmFrame, AllocatesNothing) {
    for (const std::string_view scene : kSteadyScenes)
        EXPECT_EQ(allocationsWhenWarm(scene, 3000, 1, false), 0U) << scene;
}

TEST(WarmFrame, AllocatesNothingForItsPairsAndQueries) {
    for (const std::string_view scene : kSteadyScenes)
        EXPECT_EQ(allocationsWhenWarm(scene, 1000, 1, true), 0U) << scene;
}

// As colliders wake and fall asleep in turn, the nodes of the sleepers' tree go from full to half full.
TEST(WarmFrame, AllocatesOnlyAFewTimesWhileTheTreeOfSleepersSpreads) {
    EXPECT_LE(allocationsWhenWarm("idle", 3000, 1, false, 2000), 8U);
}

TEST(WarmFrame, AllocatesNothingOnSeveralCores) {
    for (const std::string_view scene : {"swarm", "churn"})
        EXPECT_EQ(allocationsWhenWarm(scene, 7000, 3, false), 0U) << scene;
}

}  // namespace
}  // namespace boxwood::test

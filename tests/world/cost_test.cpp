// What a frame and a query cost, by the counts in `World::stats`.
#include "support/random.hpp"
#include "support/scene_player.hpp"
#include "world/world_fixture.hpp"

namespace boxwood::test {
namespace {

class Cost : public WorldFixture {
protected:
    std::vector<ColliderId> scatter(std::size_t count, bool isStatic) {
        std::vector<ColliderId> ids(count);
        for (ColliderId& id : ids) id = world.add({.localAABB = random.box(25, 1), .isStatic = isStatic});
        return ids;
    }

    Random random{1};
};

TEST_F(Cost, OfStaticsThatDidNotChangeIsNothing) {
    const std::vector<ColliderId> statics = scatter(10'000, true);
    const ColliderId walker = add(kUnit);
    world.update();
    for (int frame = 1; frame < 20; ++frame) {
        world.setPosition(walker, {float(frame), 0, 0});
        // A game may well set what is already so.
        for (const ColliderId id : statics) {
            world.setWorldAABB(id, world.collider(id).value_or(BoxCollider{}).worldAABB);
            world.setLayers(id, kAllLayers);
            world.setStatic(id, true);
            world.setTrigger(id, false);
        }
        world.update();
        EXPECT_EQ(world.stats().update.awake, 1U);
        EXPECT_LE(world.stats().update.searched, 1U);
        EXPECT_LT(world.stats().update.candidates, 500U);
    }
}

TEST_F(Cost, OfCollidersThatHaveStoppedIsNothingThoughTheirPairsRemain) {
    for (const bool isStatic : {false, true})
        for (const ColliderId id : scatter(2000, isStatic)) world.setPosition(id, {1, 0, 0});
    world.update();
    const WorldStats moving = world.stats();
    EXPECT_EQ(moving.update.awake, 4000U);
    EXPECT_GT(moving.pairs, 100U);
    rest();
    const WorldStats still = world.stats();
    EXPECT_EQ(still.update.awake + still.update.searched + still.update.candidates, 0U);
    EXPECT_EQ(still.pairs, moving.pairs);
}

TEST_F(Cost, OfAQueryAfterEachMoveIsNotARebuildEachTime) {
    const std::vector<ColliderId> ids = scatter(10'000, false);
    for (const int framesBefore : {0, 1, 100}) {
        for (int frame = 0; frame < framesBefore; ++frame) world.update();
        const std::size_t rebuilds = world.stats().queryRebuilds;
        for (const ColliderId id : ids) {
            const AABB box = random.box(25, 1);
            world.setWorldAABB(id, box);
            const std::vector<ColliderId> there = found(box);
            ASSERT_TRUE(std::binary_search(there.begin(), there.end(), id));
        }
        EXPECT_LE(world.stats().queryRebuilds - rebuilds, 20U);
    }
}

TEST_F(Cost, OfQueriesIsNotPaidByAGameThatMakesNone) {
    ScenePlayer game("swarm", 2000);
    for (int frame = 0; frame < 10; ++frame) {
        game.advance();
        game.world.update();
    }
    EXPECT_EQ(game.world.stats().queryRebuilds, 0U);
    for (const Ray& ray : game.rays(100)) game.world.raycast(ray.from, ray.by);
    EXPECT_EQ(game.world.stats().queryRebuilds, 1U);
}

TEST(Stats, CountWhatTheListsHold) {
    ScenePlayer game("churn", 1000, {.threads = 2});
    for (int frame = 0; frame < 3; ++frame) {
        game.advance();
        game.world.update();
    }
    const WorldStats stats = game.world.stats();
    EXPECT_EQ(stats.colliders, 1000U);
    EXPECT_EQ(stats.pairs, game.world.pairs().size());
    EXPECT_EQ(stats.began, game.world.began().size());
    EXPECT_EQ(stats.ended, game.world.ended().size());
    EXPECT_EQ(stats.threads, 2U);
}

}  // namespace
}  // namespace boxwood::test

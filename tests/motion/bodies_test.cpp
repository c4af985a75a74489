#include "motion/level.hpp"

#include <algorithm>

namespace boxwood::test {
namespace {

std::vector<ColliderId> addStack(Level& level, int count, float spacing = 1) {
    std::vector<ColliderId> stack(std::size_t(count), ColliderId{});
    for (std::size_t i = stack.size(); i-- > 0;) stack[i] = level.crate({0, spacing * float(i), 0});
    return stack;
}

std::size_t countAsleep(const Level& level, const std::vector<ColliderId>& ids) {
    return std::size_t(std::count_if(ids.begin(), ids.end(), [&](ColliderId id) { return level.bodyOf(id).isAsleep; }));
}

TEST(Bodies, FallAsGravitySays) {
    Level level;
    const ColliderId id = level.crate({}), balloon = level.crate({5, 0, 0}, {.gravityScale = -0.5f});
    level.step(60);
    EXPECT_NEAR(level.bodyOf(id).velocity.y, -9.81f, 1e-4f);
    EXPECT_NEAR(level.at(id).y, -9.81f * 61 / 120, 1e-4f);
    EXPECT_NEAR(level.at(balloon).y, 9.81f * 61 / 240, 1e-4f);
}

TEST(Bodies, AStackOfTwentyComesToRestExactlyAndSleeps) {
    Level level;
    level.solid(kFloorBox);
    Random random(9);
    std::vector<ColliderId> stack;
    std::vector<Vec3> places;
    for (int i = 0; i < 20; ++i) {
        const Vec3 place = places.emplace_back(Vec3{random.whole(-2, 2) / 16, float(i), random.whole(-2, 2) / 16});
        stack.push_back(level.crate(place * Vec3{1, 1.3f, 1}, {.mass = random.magnitude(-5, 10)}));
    }
    for (int step = 0; step < 150; ++step) {
        level.step();
        for (std::size_t i = 0; i < stack.size(); ++i) {
            ASSERT_FALSE(level.isInside(stack[i]));
            if (step < 80) continue;
            ASSERT_EQ(level.at(stack[i]), places[i]);
            ASSERT_EQ(level.bodyOf(stack[i]).velocity, Vec3{});
        }
    }
    EXPECT_EQ(countAsleep(level, stack), 20U);
}

TEST(Bodies, AStackThatIsBuiltWithOverlapsRisesStraightUp) {
    Level level;
    level.solid(kFloorBox.translated({0, 0.25f, 0}));
    const std::vector<ColliderId> stack = addStack(level, 20, 0.99f);
    level.step(90);
    for (std::size_t i = 0; i < stack.size(); ++i) EXPECT_EQ(level.at(stack[i]), (Vec3{0, 0.25f + float(i), 0}));
    EXPECT_EQ(countAsleep(level, stack), stack.size());
}

TEST(Bodies, ThatAreAddedInOneClumpComeApart) {
    Level level;
    level.solid(kFloorBox);
    Random random(11);
    std::vector<ColliderId> clump(30);
    for (ColliderId& id : clump) id = level.crate(random.vector(-1, 1) + Vec3{0, 1, 0});
    level.step(30);
    for (const ColliderId id : clump) EXPECT_FALSE(level.isInside(id));
}

TEST(Bodies, SleepWhileTheGameWritesTheirBoxesBackUnchanged) {
    Level level;
    level.solid(kFloorBox);
    const std::vector<ColliderId> stack = addStack(level, 2);
    for (int step = 0; step < 60; ++step) {
        for (const ColliderId id : stack) level.shift(id, {});
        level.step();
        ASSERT_TRUE(step < 40 || countAsleep(level, stack) == 2);
    }
}

TEST(Bodies, WakeOnlyIfMovedIntoAmongManyOtherMoves) {
    Level level;
    level.solid(kFloorBox);
    const ColliderId pushed = level.crate({}), spared = level.crate({0, 0, 5});
    const ColliderId plough = level.platform({{-2, 0, -1}, {-0.5f, 1, 1}}), near = level.person({-1, 0, 5});
    const ColliderId ghost = level.trigger(kCrateBox.translated({-1, 0, 5}));
    level.step(40);
    for (const ColliderId id : {plough, near, ghost}) level.shift(id, {0.25f, 0, 0});
    level.step();
    EXPECT_EQ(level.at(pushed).x, 0.25f);
    EXPECT_TRUE(level.bodyOf(spared).isAsleep);
}

TEST(Bodies, AStackWakesAndFallsAsOneWhenItsGroundGoes) {
    for (int way = 0; way < 4; ++way) {
        Level level;
        VoxelTerrain terrain;
        terrain.fill({{-1, -1, -1}, {0, -1, 0}}, 1);
        const ColliderId floor = way == 0 ? level.world.addTerrain(terrain) : level.solid(kFloorBox);
        const std::vector<ColliderId> stack = addStack(level, 10);
        level.step(40);
        ASSERT_EQ(countAsleep(level, stack), 10U);

        if (way == 0) terrain.fill({{-1, -1, -1}, {0, -1, 0}}, kAir);
        if (way == 1) level.world.setTrigger(floor, true);
        if (way == 2) level.world.remove(stack[0]);
        if (way == 3) level.world.setPosition(stack[0], {5, 0, 0});
        level.step(10);
        for (std::size_t i = 1; i < stack.size(); ++i) {
            EXPECT_NEAR(level.at(stack[i]).y, float(i) - 9.81f * 55 / 3600, 1e-4f) << way;
            EXPECT_EQ(level.at(stack[i]).x, 0);
        }
    }
}

TEST(Bodies, WakeWhenStruckOrPushedByAPlatform) {
    Level level;
    level.solid(kFloorBox);
    const ColliderId struck = level.crate({}), pushed = level.crate({0, 0, 5}), next = level.crate({1, 0, 5});
    const ColliderId plough = level.platform({{-2, 0, 4}, {-1, 1, 6}});
    level.step(40);
    ASSERT_EQ(countAsleep(level, {struck, pushed, next}), 3U);
    level.crate({-2, 0, 0}, {.velocity = {8, 0, 0}});
    for (int step = 0; step < 20; ++step) {
        level.shift(plough, {0.125f, 0, 0});
        level.step();
    }
    EXPECT_GT(level.at(struck).x, 0.2f);
    EXPECT_EQ(level.at(pushed), (Vec3{2, 0, 5}));
    EXPECT_EQ(level.at(next), (Vec3{3, 0, 5}));
}

TEST(Bodies, SlideAsFarAsCoulombSaysAloneOrInAStack) {
    for (const int count : {1, 4}) {
        Level level;
        level.solid(kFloorBox);
        const std::vector<ColliderId> stack = addStack(level, count);
        for (const ColliderId id : stack) applyImpulse(level.world, id, {3, 0, 4});
        level.step(120);
        for (const ColliderId id : stack) {
            EXPECT_NEAR(level.at(id).x, 0.6f * 25 / 9.81f, 0.06f);
            EXPECT_NEAR(level.at(id).z, 0.8f * 25 / 9.81f, 0.08f);
        }
        EXPECT_EQ(countAsleep(level, stack), stack.size());
    }
}

TEST(Bodies, BounceToTheRightHeightAndStopInTheEnd) {
    for (const float bounce : {0.5f, 0.8f, 1.0f}) {
        Level level;
        level.solid(kFloorBox);
        const ColliderId id = level.crate({0, 5, 0}, {.bounce = bounce});
        level.step(65);
        float highest = 0;
        for (int step = 0; step < 1200; ++step) level.step(), highest = std::max(highest, level.at(id).y);
        EXPECT_NEAR(highest, 5 * bounce * bounce, 0.1f);
        EXPECT_EQ(level.bodyOf(id).isAsleep, bounce < 1);
    }
}

TEST(Bodies, KeepMomentumWhenTheyCollide) {
    for (const float bounce : {0.0f, 1.0f}) {
        for (const float ahead : {-2.0f, 0.0f, 2.0f}) {
            Level level;
            setBodyOptions(level.world, {.gravity = {}});
            const ColliderId a = level.crate({}, {.velocity = {6, 0, 0}, .mass = 3, .bounce = bounce});
            const ColliderId b = level.crate({5, 0, 0}, {.velocity = {ahead, 0, 0}});
            level.step(90);
            const float first = level.bodyOf(a).velocity.x, second = level.bodyOf(b).velocity.x;
            EXPECT_NEAR(3 * first + second, 18 + ahead, 1e-4f);
            EXPECT_NEAR(second - first, bounce * (6 - ahead), 1e-4f);
        }
    }
}

TEST(Bodies, TunnelNeitherThroughWallsNorThroughEachOther) {
    Level level;
    setBodyOptions(level.world, {.gravity = {}});
    const AABB pellet{{}, {0.01f, 0.01f, 0.01f}};
    for (const float x : {-50.0f, 50.0f}) level.solid({{x, -1, -1}, {x, 1, 1}});
    const ColliderId a = level.crate({-9, 0, 0}, {.velocity = {1e6f, 0, 0}, .bounce = 1}, pellet);
    const ColliderId b = level.crate({9, 0, 0}, {.velocity = {-1e9f, 0, 0}, .bounce = 1}, pellet);
    for (int step = 0; step < 50; ++step) {
        level.step();
        ASSERT_TRUE(level.box(a).minimum.x >= -50 && level.box(b).maximum.x <= 50);
        ASSERT_LE(level.box(a).maximum.x, level.box(b).minimum.x);
    }
}

TEST(Bodies, ACharacterPushesARowAndWhatStandsOnItUpToAWall) {
    Level level;
    level.solid(kFloorBox);
    level.solid({{5, 0, -1}, {6, 1, 1}});
    const ColliderId id = level.person({}), near = level.crate({1, 0, 0}), far = level.crate({2.5f, 0, 0});
    const ColliderId top = level.crate({2.5f, 1, 0});
    level.step(40);
    for (int tick = 1; tick <= 30; ++tick) {
        const MoveResult result = level.move(id, {0.125f, -0.125f, 0});
        level.step();
        ASSERT_EQ(level.at(id).x, std::min(0.125f * float(tick), 2.75f));
        ASSERT_EQ(result.hitWall, tick >= 2);
    }
    EXPECT_EQ(level.at(near), (Vec3{3.5f, 0, 0}));
    EXPECT_EQ(level.at(far), (Vec3{4.5f, 0, 0}));
    EXPECT_EQ(level.at(top), (Vec3{4.5f, 1, 0}));
}

TEST(Bodies, ACharacterPushesNoMoreThanItsPushMass) {
    Level level;
    const ColliderId id = level.person({});
    level.crate({-1, 0, 0}, {.mass = 60}), level.crate({-3, 0, 0}, {.mass = 60});
    EXPECT_EQ(tryMove(level.world, id, {-5, 0, 0}).moved.x, -0.25f);
    EXPECT_EQ(level.move(id, {-5, 0, 0}, {.pushMass = 0}).moved.x, -0.25f);
    EXPECT_EQ(level.move(id, {-5, 0, 0}).moved.x, -1);
    EXPECT_EQ(level.move(id, {-5, 0, 0}, {.pushMass = 120}).moved.x, -5);
}

TEST(Bodies, AStackRidesALiftWithACharacterOnTop) {
    for (const auto& [count, isCharacterFirst] : {std::pair{3, false}, {3, true}, {20, false}, {20, true}}) {
        Level level;
        const ColliderId lift = level.platform({{-2, -0.25f, -2}, {2, 0, 2}});
        const std::vector<ColliderId> stack = addStack(level, count);
        const ColliderId id = level.person({0, float(count), 0});
        level.move(id, {});
        level.step(40);
        Random random(10);
        Vec3 place;
        for (int tick = 0; tick < 60; ++tick) {
            level.world.setPosition(lift, place += random.vector(-0.4f, 0.5f));
            if (!isCharacterFirst) level.step();
            const MoveResult result = level.move(id, {0, -0.1f, 0});
            if (isCharacterFirst) level.step();
            ASSERT_TRUE(result.ground == stack.back() && !result.crushed) << tick;
            ASSERT_LT(length(level.at(id) - place - Vec3{0, float(count), 0}), 1e-3f) << tick;
            for (const ColliderId crate : stack) ASSERT_FALSE(level.isInside(crate)) << tick;
        }
    }
}

TEST(Bodies, StepAtAFixedRateAndInterpolateInBetween) {
    Level level;
    setBodyOptions(level.world, {.gravity = {}, .timeStep = 0.25f, .maxSteps = 4});
    const ColliderId id = level.crate({}, {.velocity = {4, 0, 0}});
    EXPECT_EQ(advanceBodies(level.world, 0.125f), 0);
    int calls = 0;
    EXPECT_EQ(advanceBodies(level.world, 0.4375f, [&] { ++calls; }), 2);
    EXPECT_EQ(calls, 2);
    EXPECT_EQ(stepFraction(level.world), 0.25f);
    EXPECT_EQ(level.at(id).x, 2);
    EXPECT_EQ(interpolatedAABB(level.world, id), kCrateBox.translated({1.25f, 0, 0}));
    EXPECT_EQ(advanceBodies(level.world, 1000), 4);

    level.world.setPosition(id, {100, 0, 0});
    EXPECT_EQ(interpolatedAABB(level.world, id), level.box(id));
    level.step();
    EXPECT_EQ(interpolatedAABB(level.world, id), kCrateBox.translated({100.25f, 0, 0}));

    ASSERT_TRUE(removeBody(level.world, id));
    level.step();
    EXPECT_EQ(level.at(id).x, 101);
}

/// Throws boxes into a closed room, and returns where they came to rest.
std::vector<AABB> settleHeap(std::uint64_t seed, bool isReordered) {
    Random random(seed);
    Level level;
    const AABB room{{-3, 0, -3}, {3, 99, 3}};
    for (int k = 0; k < 6; ++k) {
        AABB wall = room;
        wall.minimum[k % 3] = wall.maximum[k % 3] = (k < 3 ? room.minimum : room.maximum)[k % 3];
        level.solid(wall);
    }
    std::vector<ColliderId> ids(40);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const Vec3 place{float(i % 2) * 2 - 1, float(i >> 2) * 2 + 1, float(i & 2) - 1};
        const Body body{
            .velocity = random.vector(-9, 9), .mass = random.magnitude(-3, 6), .bounce = random.between(0, 0.6f)};
        ids[i] = level.crate(place, body, AABB::fromCenterExtents({}, random.vector(0.1f, 0.9f)));
    }
    for (int step = 0; step < 600; ++step) {
        if (isReordered && step == 0) {
            for (const ColliderId id : ids) {
                const Body kept = level.bodyOf(id);
                removeBody(level.world, id), setBody(level.world, id, kept);
            }
        }
        if (isReordered) level.world.update();
        level.step();
        if (step % 8 != 0 || isReordered) continue;
        const auto isLost = [&](ColliderId id) { return level.isInside(id) || !room.contains(level.box(id)); };
        EXPECT_TRUE(std::none_of(ids.begin(), ids.end(), isLost)) << step;
    }
    EXPECT_EQ(countAsleep(level, ids), ids.size());
    std::vector<AABB> boxes(ids.size());
    std::transform(ids.begin(), ids.end(), boxes.begin(), [&](ColliderId id) { return level.box(id); });
    return boxes;
}

TEST(Bodies, ARandomHeapNeverOverlapsSleepsAndIsTheSameWhateverTheCachesHold) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) EXPECT_EQ(settleHeap(seed, false), settleHeap(seed, true)) << seed;
}

}  // namespace
}  // namespace boxwood::test

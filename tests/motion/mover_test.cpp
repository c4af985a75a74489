#include "motion/level.hpp"

#include <algorithm>
#include <array>

namespace boxwood::test {
namespace {

TEST(Mover, CrossesJoinsBetweenTilesAddedInAnyOrder) {
    std::array<float, 4> order{0, 1, 2, 3};
    do {
        Level level;
        for (const float i : order) level.solid({{i, -1, 0}, {i + 1, 0, 1}});
        const ColliderId walker = level.person({0.75f, 0, 0.5f});
        const MoveResult result = level.move(walker, {2.5f, -0.25f, 0});
        EXPECT_EQ(level.at(walker), (Vec3{3.25f, 0, 0.5f}));
        EXPECT_TRUE(result.grounded && !result.hitWall);

        const ColliderId stander = level.person({1, 0, 0.5f});
        for (int i = 0; i < 100; ++i) ASSERT_TRUE(level.move(stander, {0, -0.25f, 0}).grounded);
        EXPECT_EQ(level.at(stander), (Vec3{1, 0, 0.5f}));
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Mover, SlidesPastACornerThatItHitsDiagonally) {
    Level level;
    level.solid(kFloorBox);
    const ColliderId block = level.solid({{1, 0, 1}, {2, 2, 2}}), id = level.person({0.25f, 0, 0.25f});
    const MoveResult result = level.move(id, {1, 0, 1});
    EXPECT_EQ(level.at(id), (Vec3{1.25f, 0, 0.75f}));
    EXPECT_EQ(result.contacts.at(0), (Contact{block, {0, 0, -1}, 0.5f}));
}

TEST(Mover, IsFirstPushedOutOfASolidThatItStartsIn) {
    for (const auto& [by, end] : {std::pair{0.0f, -0.25f}, {-1.0f, -1.25f}, {0.5f, -0.25f}}) {
        Level level;
        level.solid(kFloorBox);
        level.solid({{0, 0, 0}, {4, 2, 4}});
        const ColliderId id = level.person({0.125f, 0, 2});
        EXPECT_TRUE(level.move(id, {by, 0, 0}).startedInside);
        EXPECT_EQ(level.at(id), (Vec3{end, 0, 2}));
        EXPECT_FALSE(level.move(id, {}).startedInside);
    }
}

TEST(Mover, DeepInASolidNeitherJumpsNorSinksButCanLeave) {
    Level level;
    level.solid({{-50, -50, -50}, {50, 0, 50}});
    const ColliderId id = level.person({0, -5, 0});
    EXPECT_TRUE(level.move(id, {1, -1, 0}).startedInside);
    EXPECT_EQ(level.at(id), (Vec3{1, -5, 0}));
    level.move(id, {0, 6, 0});
    EXPECT_EQ(level.at(id), (Vec3{1, 1, 0}));
}

TEST(Mover, NeitherCrossesNorCreepsThroughAThinWall) {
    for (const float far : {8.015625f, 8.0f}) {
        Level level;
        const ColliderId wall = level.solid({{8, 0, -4}, {far, 4, 4}}), id = level.person({});
        EXPECT_EQ(level.move(id, {64, 0, 0}).contacts, (std::vector<Contact>{{wall, {-1, 0, 0}, 0.12109375f}}));
        for (int i = 0; i < 1000; ++i) level.move(id, {0x1p-10f, 0, 0});
        for (int i = 0; i < 1000; ++i) level.move(id, {1e-7f, 0, 0});
        EXPECT_EQ(level.at(id), (Vec3{7.75f, 0, 0}));
    }
}

TEST(Mover, ReportsAThinTriggerThatItCrossesWithinOneMove) {
    Level level;
    const ColliderId trigger = level.trigger({{8, 0, -4}, {8.015625f, 4, 4}}), id = level.person({});
    const MoveResult result = level.move(id, {64, 0, 0});
    EXPECT_EQ(level.at(id), (Vec3{64, 0, 0}));
    EXPECT_EQ(result.triggers, (std::vector<TriggerCrossing>{{trigger, 0.12109375f, 0.129150390625f}}));
    level.world.update();
    EXPECT_TRUE(level.world.pairs().empty() && level.world.began().empty() && level.world.ended().empty());

    level.world.setPosition(id, {});
    EXPECT_TRUE(level.move(id, {}).triggers.empty()) << "a teleport crosses nothing";
}

TEST(Mover, ListsTheTriggersOnThePathThatItSlidAlong) {
    Level level;
    level.solid({{1.25f, 0, -9}, {2, 2, 9}});
    level.trigger({{3, 0, 3}, {5, 2, 5}});
    const ColliderId last = level.trigger({{0, 0, 3.25f}, {1, 2, 5}}),
                     first = level.trigger({{-1, 0, -1}, {1, 2, 1.75f}});
    const MoveResult result = level.move(level.person({}), {4, 0, 4});
    EXPECT_EQ(result.triggers,
              (std::vector<TriggerCrossing>{{first, 0, 0.5f, true, false}, {last, 0.75f, 1, false, true}}));
}

Vec3 endOfClimb(const std::vector<AABB>& solids, float stepHeight, const AABB& shape = kPersonBox) {
    Level level;
    level.solid(kFloorBox);
    for (const AABB& box : solids) level.solid(box);
    const ColliderId id = level.person({}, shape);
    EXPECT_TRUE(level.move(id, {2, -0.125f, 0}, {.stepHeight = stepHeight}).grounded);
    return level.at(id);
}

TEST(Mover, StepsUpByNoMoreThanTheStepHeight) {
    EXPECT_EQ(endOfClimb({{{1, 0, -1}, {4, 0.5f, 1}}}, 0.5f), (Vec3{2, 0.5f, 0}));
    EXPECT_EQ(endOfClimb({{{1, 0, -1}, {4, 0.515625f, 1}}}, 0.5f), (Vec3{0.75f, 0, 0}));
}

TEST(Mover, StepsUpByMoreThanItsOwnHeight) {
    const AABB squat{{-0.25f, 0, -0.25f}, {0.25f, 0.25f, 0.25f}};
    EXPECT_EQ(endOfClimb({{{1, 0, -1}, {4, 1, 1}}, {{1, 1, -1}, {4, 1.125f, 1}}}, 1.5f, squat), (Vec3{2, 1.125f, 0}));
}

TEST(Mover, StepsUpUnderALowCeilingOnlyIfItFits) {
    const AABB step{{1, 0, -1}, {4, 0.25f, 1}};
    EXPECT_EQ(endOfClimb({step, {{-4, 2, -1}, {4, 3, 1}}}, 0.5f), (Vec3{2, 0.25f, 0}));
    EXPECT_EQ(endOfClimb({step, {{-4, 1.99f, -1}, {4, 3, 1}}}, 0.5f), (Vec3{0.75f, 0, 0}));
    EXPECT_EQ(endOfClimb({step, {{1, 1.99f, -1}, {4, 3, 1}}}, 0.5f), (Vec3{0.75f, 0, 0}));
}

TEST(Mover, ClimbsSeveralStairsInOneMoveButNotFromBumpToBump) {
    EXPECT_EQ(endOfClimb({{{0.5f, 0, -1}, {4, 0.5f, 1}}, {{1, 0, -1}, {4, 1, 1}}}, 0.5f), (Vec3{2, 1, 0}));
    const AABB bump{{0.5f, 0, -1}, {0.625f, 0.5f, 1}};
    EXPECT_EQ(endOfClimb({bump}, 0.5f), (Vec3{2, 0, 0}));
    EXPECT_EQ(endOfClimb({bump, {{2, 0, -1}, {4, 1, 1}}}, 0.5f), (Vec3{1.75f, 0, 0}));
}

TEST(Mover, DoesNotStepUpInMidAir) {
    Level level;
    level.solid({{1, -9, -1}, {4, 0.25f, 1}});
    const ColliderId id = level.person({});
    EXPECT_TRUE(level.move(id, {2, 0, 0}, {.stepHeight = 0.5f}).hitWall);
    EXPECT_EQ(level.at(id), (Vec3{0.75f, 0, 0}));
}

TEST(Mover, SnapsDownStairsButNotOffALedgeOrInAJump) {
    Level level;
    for (int i = 0; i < 10; ++i) level.solid({{float(i), -9, -1}, {float(i + 1), -0.3f * float(i), 1}});
    const ColliderId id = level.person({0.5f, 0, 0});
    const MoveOptions options{.snapDistance = 0.3f};
    for (int i = 0; i < 36; ++i) ASSERT_TRUE(level.move(id, {0.25f, 0, 0}, options).grounded) << i;
    EXPECT_EQ(level.at(id), (Vec3{9.5f, -0.3f * 9, 0}));

    EXPECT_FALSE(level.move(id, {0, 0.1f, 0}, options).grounded);
    EXPECT_FALSE(level.move(id, {0, -0.01f, 0}, options).grounded);
    EXPECT_TRUE(level.move(id, {0, -1, 0}, options).grounded);
    EXPECT_FALSE(level.move(id, {2, 0, 0}, options).grounded);
}

TEST(Mover, StaysGroundedOnZeroAndTinyMovesAndAgainstAWall) {
    Level level;
    const ColliderId floor = level.solid(kFloorBox), id = level.person({});
    level.solid({{0.25f, 0, -1}, {1, 3, 1}});
    for (const Vec3 by : {Vec3{}, Vec3{0, -0x1p-12f, 0}, Vec3{0.25f, -0x1p-12f, 0}}) {
        for (int i = 0; i < 100; ++i) {
            const MoveResult result = level.move(id, by);
            ASSERT_TRUE(result.grounded && result.ground == floor && result.hitWall == (by.x > 0));
            ASSERT_EQ(level.at(id), Vec3{});
        }
    }
    EXPECT_FALSE(level.move(id, {0, 0.125f, 0}).grounded);
    EXPECT_EQ(level.at(id), (Vec3{0, 0.125f, 0}));
}

TEST(Mover, TakesAnyOfTheSixDirectionsAsUp) {
    for (int i = 0; i < 6; ++i) {
        const auto turned = [&](Vec3 v) {
            Vec3 result;
            for (int k = 0; k < 3; ++k) result[(k + i) % 3] = i < 3 ? v[k] : -v[k];
            return result;
        };
        const auto turnedBox = [&](const AABB& box) {
            return AABB{}.merged(turned(box.minimum)).merged(turned(box.maximum));
        };
        Level level;
        level.solid(turnedBox(kFloorBox));
        level.solid(turnedBox({{-9, 3, -9}, {9, 4, 9}}));
        const ColliderId step = level.solid(turnedBox({{1, 0, -1}, {4, 0.5f, 1}}));
        const ColliderId id = level.person({}, turnedBox(kPersonBox));
        const MoveOptions options{.stepHeight = 0.5f, .up = turned({0, 2, 0})};
        const MoveResult result = level.move(id, turned({2, -1, 0}), options);
        EXPECT_EQ(result.moved, turned({2, 0.5f, 0}));
        EXPECT_EQ(result.ground, step);
        const MoveResult jump = level.move(id, turned({0, 5, 0}), options);
        EXPECT_TRUE(jump.hitCeiling && !jump.hitWall && !jump.grounded);
    }
}

TEST(Mover, PassesAOneWayPlatformFromBelowAndLandsOnIt) {
    Level level;
    level.solid(kFloorBox);
    const ColliderId shelf = level.solid({{1, 0.5f, -1}, {3, 1, 1}}), id = level.person({});
    ASSERT_TRUE(setOneWay(level.world, shelf));
    EXPECT_EQ(oneWayOf(level.world, shelf), (Vec3{0, 1, 0}));
    EXPECT_EQ(level.move(id, {2, 0, 0}).moved, (Vec3{2, 0, 0}));
    EXPECT_FALSE(level.move(id, {0, 0.875f, 0}).startedInside);
    EXPECT_EQ(level.move(id, {0, -0.125f, 0}).moved, (Vec3{0, -0.125f, 0})) << "it was not yet above";
    level.move(id, {0, 1, 0});
    EXPECT_EQ(level.move(id, {0, -9, 0}).ground, shelf);
    EXPECT_EQ(level.move(id, {0, -9, 0}, {.dropThrough = true}).moved, (Vec3{0, -1, 0}));

    level.move(id, {-2, 0, 0});
    setOneWay(level.world, shelf, {});
    EXPECT_FALSE(oneWayOf(level.world, shelf));
    EXPECT_TRUE(level.move(id, {2, 0, 0}).hitWall);
}

TEST(Mover, MeetsOnlyWhatItWouldPairWith) {
    Level level;
    level.world.add({.localAABB = {{1, 0, -1}, {2, 2, 1}}, .layerMask = 16});
    level.world.add({.localAABB = {{3, 0, -1}, {4, 2, 1}}, .layerMask = kLayerTerrain, .collidesWith = 16});
    level.world.add({.localAABB = {{5, 0, -1}, {6, 2, 1}}, .layerMask = kLayerTerrain, .collidesWith = kLayerPlayer});
    const ColliderId id = level.person({});
    level.world.setLayers(id, kLayerPlayer, kLayerTerrain);
    EXPECT_EQ(level.move(id, {9, 0, 0}).moved.x, 4.75f);
}

TEST(Mover, KeepsItsLocalBoxAndRotation) {
    Level level;
    level.solid(kFloorBox);
    const Mat4 turn = Mat4::rotation({0, 1, 0}, 0.7f);
    const ColliderId id = level.world.add({.localAABB = kPersonBox}, Mat4::translation({0, 2, 0}) * turn);
    level.move(id, {1, -3, 0});
    EXPECT_EQ(level.world.collider(id)->localAABB, kPersonBox);
    EXPECT_EQ(level.world.transform(id), Mat4::translation({1, 0, 0}) * turn);

    const ColliderId plain = level.platform(kPersonBox);
    level.move(plain, {-3, 0, 0});
    level.world.setPosition(plain, {5, 0, 5});
    EXPECT_EQ(level.box(plain), kPersonBox.translated({5, 0, 5}));
}

TEST(Mover, TriesAMoveWithoutMakingIt) {
    Level level;
    level.solid(kFloorBox);
    level.solid({{1, 0, -1}, {2, 2, 1}});
    const ColliderId id = level.person({0, 1, 0});
    const MoveResult tried = tryMove(level.world, id, {2, -4, 0.5f});
    EXPECT_EQ(level.at(id), (Vec3{0, 1, 0}));
    EXPECT_EQ(tried.moved, (Vec3{0.75f, -1, 0.5f}));
    EXPECT_TRUE(level.move(id, {2, -4, 0.5f}) == tried);
}

TEST(Mover, InheritsNothingFromTheColliderThatHadItsSlot) {
    Level level;
    const ColliderId old = level.crate({});
    level.move(old, {5, 0, 0});
    setOneWay(level.world, old);
    level.world.remove(old);
    const ColliderId id = level.person({});
    ASSERT_EQ(id.value >> 32, old.value >> 32);
    level.move(id, {1, 0, 0});
    EXPECT_EQ(level.box(id), kPersonBox.translated({1, 0, 0}));
    EXPECT_FALSE(oneWayOf(level.world, id) || bodyOf(level.world, id) || bodyOf(level.world, old));
}

}  // namespace
}  // namespace boxwood::test

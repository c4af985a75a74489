#include "motion/level.hpp"
#include "support/random_game.hpp"
#include "world/world_fixture.hpp"

namespace boxwood::test {
namespace {

using ShiftOrigin = WorldFixture;

TEST_F(ShiftOrigin, MovesEveryKindOfColliderAndEmitsNoEvents) {
    const ColliderId wall = world.add({.localAABB = kUnit, .isStatic = true});
    const ColliderId door = world.add({.localAABB = kUnit}, Mat4::translation({1, 0, 0}) * Mat4::scaling({2, 2, 2}));
    rest();
    ASSERT_TRUE(world.shiftOrigin({1024, -8, 0}));
    expectUpdate({}, {});
    EXPECT_THAT(found(Vec3{-1023, 8, 0}), ElementsAre(wall, door));
    EXPECT_EQ(world.transform(door), Mat4::translation({-1023, 8, 0}) * Mat4::scaling({2, 2, 2}));

    // The local box is what it was, so a position means what it did.
    world.setPosition(wall, {5, 0, 0});
    EXPECT_EQ(world.collider(wall).value_or(BoxCollider{}).worldAABB, kUnit.translated({5, 0, 0}));
    expectUpdate({}, {pairOf(wall, door)});
}

TEST_F(ShiftOrigin, ReportsWhatRoundingChangesAndUndoesItOnTheWayBack) {
    const ColliderId a = add(kUnit), b = add(kUnit.translated({1.001f, 0, 0}));
    rest();
    const std::uint64_t checksum = world.checksum();
    world.shiftOrigin({1e6f, 0, 0});
    expectUpdate({pairOf(a, b)}, {});
    world.shiftOrigin({-1e6f, 0, 0});
    expectUpdate({}, {pairOf(a, b)});
    rest();
    EXPECT_EQ(world.checksum(), checksum);
}

TEST_F(ShiftOrigin, RefusesWhatWouldLeaveTheWorld) {
    VoxelTerrain voxels({.origin = {0, 9e17f, 0}});
    world.addTerrain(voxels);
    add(kUnit);
    add(kUnit.translated({9e17f, 0, 0}));
    const std::uint64_t checksum = world.checksum();
    for (const Vec3 origin : {Vec3{kNaN, 0, 0}, {-2e17f, 0, 0}, {0, -2e17f, 0}})
        EXPECT_FALSE(world.shiftOrigin(origin));
    EXPECT_FALSE(VoxelTerrain({.onError = [&](std::string_view message) {
                     errors.emplace_back(message);
                 }}).shiftOrigin({0, 0, kInfinity}));
    EXPECT_EQ(takeErrors(),
              "World::shiftOrigin: the new origin has a NaN or an infinity\n"
              "World::shiftOrigin: a collider would reach beyond 1e18\n"
              "World::shiftOrigin: a terrain's origin would be beyond 1e18\n"
              "VoxelTerrain::shiftOrigin: the new origin has a NaN or an infinity");
    EXPECT_EQ(world.checksum(), checksum);
}

TEST_F(ShiftOrigin, MovesVoxelsUnlessTheyAreConst) {
    VoxelTerrain moving, kept;
    for (VoxelTerrain* voxels : {&moving, &kept}) voxels->setBlock({1000, 0, 0}, 1);
    const ColliderId first = world.addTerrain(moving), second = world.addTerrain(std::as_const(kept));
    world.shiftOrigin({1000, 0, 0});
    EXPECT_THAT(found(kUnit), ElementsAre(first));
    EXPECT_EQ(moving.cellAt({0.5f, 0.5f, 0.5f}), (Cell{1000, 0, 0}));
    kept.shiftOrigin({1000, 0, 0});
    EXPECT_THAT(found(kUnit), ElementsAre(first, second));
}

TEST(ShiftedColliders, AreAsIfEachHadBeenGivenItsNewPosition) {
    RandomGame game(kLayouts[0], 200, std::uint64_t(GTEST_FLAG_GET(random_seed)));
    game.play(Phase::Fill);
    for (const Vec3 origin : {Vec3{0.3f, 7, -2}, {1e6f, 0, 3e5f}, {-1e6f, 0.1f, -3e5f}}) {
        game.play(Phase::Edit, 3);
        game.play(Phase::Rest, 30);
        World shifted;
        shifted.restore(game.checked().world().save());
        shifted.update();
        shifted.shiftOrigin(origin);
        shifted.update();

        std::vector<ColliderId> ids;
        std::vector<Vec3> positions;
        for (const auto& [id, entry] : game.checked().plain().entries) {
            ids.push_back(id);
            positions.push_back(entry.transform[3].xyz() - origin);
        }
        game.checked().setPositions(ids, positions);
        game.checked().update();
        const World& expected = game.checked().world();
        for (const ColliderId id : ids) ASSERT_TRUE(shifted.collider(id) == expected.collider(id)) << id;
        EXPECT_EQ(listOf(shifted.began()), listOf(expected.began()));
        EXPECT_EQ(listOf(shifted.ended()), listOf(expected.ended()));
    }
}

TEST(ShiftedMotion, CarriesAndPushesByWhatPlatformsMovedAndNoMore) {
    Level level;
    level.solid(kFloorBox);
    const ColliderId lift = level.platform({{-2, 2, -2}, {2, 3, 2}}), ram = level.platform({{4, 0, -1}, {5, 2, 1}});
    const ColliderId rider = level.person({0, 3, 0}), victim = level.person({5.5f, 0, 0});
    for (const ColliderId id : {rider, victim}) level.move(id, {0, -1, 0});
    level.shift(lift, {0.5f, 0.25f, 0});
    level.shift(ram, {1, 0, 0});

    level.world.shiftOrigin({64, 32, -16});
    EXPECT_EQ(level.move(rider, {0, -0.125f, 0}).moved, (Vec3{0.5f, 0.25f, 0}));
    const MoveResult pushed = level.move(victim, {0, -0.125f, 0});
    EXPECT_EQ(pushed.moved, (Vec3{0.75f, 0, 0}));
    EXPECT_FALSE(pushed.startedInside);
    EXPECT_EQ(level.at(rider), (Vec3{-63.5f, -28.75f, 16}));
}

TEST(ShiftedMotion, CarriesARiderWhosePlaceTheGameWroteBack) {
    Level level;
    const ColliderId lift = level.platform({{-2, 2, -2}, {2, 3, 2}}), rider = level.person({0, 3, 0});
    level.move(rider, {0, -1, 0});
    level.shift(lift, {0.5f, 0, 0});
    level.world.setPosition(rider, {0, 3, 0});
    level.world.shiftOrigin({64, 32, -16});
    EXPECT_EQ(level.move(rider, {0, -0.125f, 0}).moved, (Vec3{0.5f, 0, 0}));
}

TEST(ShiftedMotion, KeepsWhatAFloatCouldNotHold) {
    Level level;
    const ColliderId walker = level.person({0x1p20f, 0, 0});
    level.move(walker, {0x1p-10f, 0, 0});
    EXPECT_EQ(level.at(walker).x, 0x1p20f);
    level.world.shiftOrigin({0x1p20f, 0, 0});
    EXPECT_EQ(level.at(walker).x, 0x1p-10f);
}

TEST(ShiftedMotion, LeavesAStackAsleepAndOutsideTheWalls) {
    Random random(3);
    for (int round = 0; round < 50; ++round) {
        Level level;
        const Vec3 far = random.vector(-3000, 3000);
        level.world.add({.localAABB = kFloorBox, .isStatic = true}, Mat4::translation(far));
        level.world.add({.localAABB = {{2.1f, 0, -3}, {3, 3, 3}}, .isStatic = true}, Mat4::translation(far));
        const std::array crates{level.crate(far + Vec3{0, 0.1f, 0}), level.crate(far + Vec3{0.1f, 1.2f, 0})};
        const ColliderId person = level.person(far + Vec3{1.3f, 0.1f, 0});
        level.move(person, {2, -1, 0});
        level.step(90);

        const bool isLevel = round % 2 == 0;
        level.world.shiftOrigin({far.x + 0.3f, isLevel ? 0 : far.y - 0.7f, far.z});
        const Vec3 top = level.at(crates[1]);
        EXPECT_EQ(interpolatedAABB(level.world, crates[1]), level.box(crates[1]));
        level.step();
        if (isLevel) {
            EXPECT_TRUE(level.bodyOf(crates[0]).isAsleep && level.bodyOf(crates[1]).isAsleep) << round;
        }
        level.step(60);
        EXPECT_LT(length(level.at(crates[1]) - top), 1e-3f) << round;
        const MoveResult result = level.move(person, {0.1f, -0.1f, 0});
        EXPECT_TRUE(result.grounded && result.hitWall && length(result.moved) < 1e-3f) << round;
        for (const ColliderId id : {crates[0], crates[1], person}) EXPECT_FALSE(level.isInside(id)) << round;
    }
}

}  // namespace
}  // namespace boxwood::test

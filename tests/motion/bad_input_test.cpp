#include "motion/level.hpp"
#include "world/world_state.hpp"

#include <limits>

namespace boxwood::test {
namespace {

constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN(),
                kEndless = std::numeric_limits<float>::infinity();

/// Whether the call failed with exactly one error, which holds these words.
bool isRefused(Level& level, bool succeeded, std::string_view words) {
    const std::vector<std::string> errors = std::exchange(level.errors, {});
    return !succeeded && errors.size() == 1 && errors[0].find(words) != std::string::npos;
}

TEST(MotionBadInput, ARefusedMoveChangesNothing) {
    Level level;
    const VoxelTerrain terrain;
    const ColliderId id = level.person({}), gone = level.person({}), land = level.world.addTerrain(terrain);
    level.world.remove(gone);
    const auto refuses = [&](ColliderId who, Vec3 by, const MoveOptions& options, const std::string& words) {
        MoveResult result{.grounded = true, .contacts = {{}}};
        return isRefused(level, moveAndSlide(level.world, who, by, options, result), "moveAndSlide: " + words) &&
               result == MoveResult{} && isRefused(level, tryMove(level.world, who, by, options) != result, words);
    };
    EXPECT_TRUE(refuses(id, {1, kNotANumber, 0}, {}, "the move has a NaN"));
    EXPECT_TRUE(refuses(id, {1, 0, -kEndless}, {}, "the move is infinite"));
    EXPECT_TRUE(refuses(gone, {1, 0, 0}, {}, "the id is stale"));
    EXPECT_TRUE(refuses(land, {1, 0, 0}, {}, "the id names a terrain"));
    for (const float bad : {kNotANumber, -kEndless, -1.0f}) {
        EXPECT_TRUE(refuses(id, {1, 0, 0}, {.stepHeight = bad}, "stepHeight"));
        EXPECT_TRUE(refuses(id, {1, 0, 0}, {.snapDistance = bad}, "snapDistance"));
        EXPECT_TRUE(refuses(id, {1, 0, 0}, {.up = {bad, 1, 0}}, "up must"));
        EXPECT_TRUE(refuses(id, {1, 0, 0}, {.pushMass = bad}, "pushMass"));
        EXPECT_TRUE(isRefused(level, setOneWay(level.world, id, {bad, 1, 0}), "the normal"));
    }
    EXPECT_TRUE(isRefused(level, resolveCollision(level.world, gone).has_value(), "stale"));
    EXPECT_EQ(level.box(id), kPersonBox);
}

TEST(MotionBadInput, ARefusedBodyOrTimeChangesNothing) {
    Level level;
    World& world = level.world;
    const Body kept{.velocity = {1, 0, 0}, .mass = 0.5f};
    const ColliderId id = level.crate({}, kept), floor = level.solid(kFloorBox);
    for (const float bad : {kNotANumber, kEndless, -3e38f}) {
        EXPECT_TRUE(isRefused(level, setBody(world, id, {.velocity = {0, bad, 0}}), "velocity"));
        EXPECT_TRUE(isRefused(level, setBody(world, id, {.mass = bad}), "mass"));
        EXPECT_TRUE(isRefused(level, setBody(world, id, {.gravityScale = bad}), "gravityScale"));
        EXPECT_TRUE(isRefused(level, setBody(world, id, {.friction = bad}), "friction"));
        EXPECT_TRUE(isRefused(level, setBody(world, id, {.bounce = bad}), "bounce"));
        EXPECT_TRUE(isRefused(level, applyImpulse(world, id, {bad, 0, 0}), "applyImpulse"));
        EXPECT_TRUE(isRefused(level, setBodyOptions(world, {.gravity = {0, 0, bad}}), "gravity"));
        EXPECT_TRUE(isRefused(level, setBodyOptions(world, {.timeStep = bad}), "timeStep"));
        EXPECT_TRUE(isRefused(level, setBodyOptions(world, {.sleepSpeed = bad}), "sleepSpeed"));
        EXPECT_TRUE(isRefused(level, setBodyOptions(world, {.sleepTime = bad}), "sleepTime"));
        EXPECT_TRUE(isRefused(level, advanceBodies(world, bad) != 0, "the time"));
    }
    EXPECT_TRUE(isRefused(level, setBody(world, id, {.mass = 0}), "mass"));
    EXPECT_TRUE(isRefused(level, setBodyOptions(world, {.maxSteps = 0}), "maxSteps"));
    EXPECT_TRUE(isRefused(level, setBody(world, floor), "static"));
    EXPECT_TRUE(isRefused(level, removeBody(world, floor), "no body"));
    EXPECT_TRUE(level.bodyOf(id) == kept && bodyOptionsOf(world) == BodyOptions{} && stepFraction(world) == 0);
    EXPECT_EQ(level.box(id), kCrateBox);
}

TEST(MotionBadInput, BodiesAtTheLimitsStayFinite) {
    Level level;
    level.solid(kFloorBox);
    setBodyOptions(level.world, {.gravity = {1e18f, -1e18f, 0}, .timeStep = 1e18f});
    const ColliderId heavy =
        level.crate({0, 2, 0}, {.mass = 1e18f, .gravityScale = 1e18f, .friction = 1e18f, .bounce = 1});
    const ColliderId light = level.crate({}, {.velocity = {0, 1e18f, 0}, .mass = 1e-18f});
    advanceBodies(level.world, kLargestFloat);
    for (const ColliderId id : {heavy, light})
        EXPECT_TRUE(level.box(id).isValid() && isFinite(level.bodyOf(id).velocity));
    EXPECT_TRUE(level.errors.empty());
}

TEST(MotionBadInput, ARefusedEditOfTerrainChangesNothing) {
    Level level;
    const auto onError = [&](std::string_view message) { level.errors.emplace_back(message); };
    VoxelTerrain terrain({.onError = onError});
    const AABB tower[] = {{{}, {1, 6, 1}}}, spoilt[] = {kCrateBox, {{}, {1, kNotANumber, 1}}};
    EXPECT_TRUE(
        isRefused(level, terrain.setBlock({0, kMaxCell + 1, 0}, 1), "VoxelTerrain::setBlock: a cell is beyond"));
    EXPECT_TRUE(isRefused(level, terrain.setBlock({}, kMaxBlock + 1), "number"));
    EXPECT_TRUE(isRefused(level, terrain.fill({{1, 0, 0}, {}}, 1), "inverted"));
    EXPECT_TRUE(isRefused(level, terrain.fill({{}, {9999, 9999, 9999}}, 1), "chunks"));
    EXPECT_TRUE(isRefused(level, terrain.defineBlock(kAir, {}), "air"));
    EXPECT_TRUE(isRefused(level, terrain.defineBlock(1, tower), "4 cells"));
    EXPECT_TRUE(isRefused(level, terrain.defineBlock(1, spoilt), "NaN"));
    EXPECT_TRUE(terrain.bounds().isEmpty() && terrain.boxesOf(1).size() == 1);

    VoxelTerrain flat({.cellSize = 0, .onError = onError});
    EXPECT_TRUE(isRefused(level, false, "cellSize"));
    EXPECT_TRUE(isRefused(level, flat.setBlock({}, 1), "cellSize"));

    const ColliderId land = level.world.addTerrain(terrain);
    EXPECT_TRUE(isRefused(level, bool(level.world.addTerrain(terrain)), "already"));
    EXPECT_TRUE(isRefused(level, level.world.remove(land), "names a terrain"));
    EXPECT_TRUE(isRefused(level, level.world.removeTerrain(level.person({})), "no terrain"));

    // A snapshot can bring a world this far.
    detail::WorldAccess::of(level.world).terrains.everAdded = 0xFFFFFFFF;
    EXPECT_TRUE(isRefused(level, bool(level.world.addTerrain(flat)), "all its ids"));
}

}  // namespace
}  // namespace boxwood::test

#include "motion/level.hpp"
#include "world/world_fixture.hpp"

namespace boxwood::test {
namespace {

using Restore = WorldFixture;

float dropFrom(const World& world, float x) {
    const std::optional<Hit> hit = world.raycast({x, 8, 0.5f}, {0, -16, 0});
    return hit ? hit->fraction * 16 : -1;
}

TEST_F(Restore, IsSeenByQueriesWithNoUpdate) {
    const ColliderId id = add(kUnit);
    EXPECT_EQ(dropFrom(world, 0.5f), 7);
    const std::vector<std::byte> snapshot = world.save();

    world.setPosition(id, {32, 2, 0});
    EXPECT_EQ(std::pair(dropFrom(world, 0.5f), dropFrom(world, 32.5f)), std::pair(-1.0f, 5.0f));
    world.remove(id);
    EXPECT_EQ(std::pair(dropFrom(world, 0.5f), dropFrom(world, 32.5f)), std::pair(-1.0f, -1.0f));

    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(std::pair(dropFrom(world, 0.5f), dropFrom(world, 32.5f)), std::pair(7.0f, -1.0f));
    EXPECT_EQ(world.raycast({0.5f, 8, 0.5f}, {0, -16, 0}), (Hit{id, 7.0f / 16, {0.5f, 1, 0.5f}, {0, 1, 0}}));
}

TEST_F(Restore, BringsBackTheEventsOfThatTimeAndEmitsNone) {
    const ColliderId a = add(kUnit), b = add(kUnit);
    world.update();
    const std::vector<std::byte> snapshot = world.save();
    world.remove(b);
    add(kUnit);
    rest();

    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_THAT(listOf(world.began()), ElementsAre(pairOf(a, b)));
    EXPECT_THAT(listOf(world.ended()), IsEmpty());
    expectUpdate({}, {});
    EXPECT_THAT(listOf(world.pairs()), ElementsAre(pairOf(a, b)));
}

TEST_F(Restore, KeepsChangesThatAwaitTheUpdateAndTheIdsToCome) {
    const ColliderId a = add(kUnit), b = world.add({.localAABB = kUnit, .userData = 42});
    world.update();
    world.remove(b);
    const ColliderId c = add(kUnit);

    World fresh;
    ASSERT_TRUE(fresh.restore(world.save()));
    fresh.update();
    EXPECT_THAT(listOf(fresh.began()), ElementsAre(pairOf(a, c)));
    EXPECT_THAT(listOf(fresh.ended()), ElementsAre(pairOf(a, b)));
    EXPECT_EQ(fresh.userData(b), 42U);
    world.update();
    EXPECT_EQ(fresh.add({.localAABB = kUnit}), add(kUnit));
}

TEST_F(Restore, RefusesMorePairsThanTheWorldAllows) {
    for (int i = 0; i < 3; ++i) add(kUnit);
    world.update();
    const std::vector<std::byte> snapshot = world.save();
    for (const std::size_t maxPairs : {2U, 3U}) {
        World other({.onError = [&](std::string_view message) { errors.emplace_back(message); }, .maxPairs = maxPairs});
        EXPECT_EQ(other.restore(snapshot), maxPairs == 3);
    }
    EXPECT_EQ(takeErrors(), "World::restore: the snapshot has more pairs than this world's maxPairs");
}

TEST_F(Restore, OfAnEmptyWorldEmptiesOne) {
    VoxelTerrain voxels;
    const ColliderId terrain = world.addTerrain(voxels), id = add(kUnit);
    setBody(world, id);
    ASSERT_TRUE(world.restore(World().save()));
    EXPECT_EQ(world.size(), 0U);
    EXPECT_EQ(world.terrain(terrain), nullptr);
    EXPECT_EQ(add(kUnit), id);
    EXPECT_FALSE(bodyOf(world, id));
}

TEST_F(Restore, GivesAChecksumThatSeesEachKindOfChange) {
    VoxelTerrain voxels;
    world.addTerrain(voxels);
    const ColliderId id = add(kUnit);
    const std::vector<std::byte> snapshot = world.save();
    const std::uint64_t checksum = world.checksum();
    const std::vector<std::function<void()>> changes{[&] {
                                                         world.setPosition(id, {1e-30f, 0, 0});
                                                     },
                                                     [&] { world.setUserData(id, 1); },
                                                     [&] { world.setTrigger(id, true); },
                                                     [&] { world.setLayers(id, kAllLayers, kAllLayers); },
                                                     [&] { world.remove(add(kUnit)); },
                                                     [&] { world.update(); },
                                                     [&] { setOneWay(world, id); },
                                                     [&] {
                                                         voxels.setBlock({9, 9, 9}, 1);
                                                     },
                                                     [&] { voxels.defineBlock(7, {}); }};
    for (const std::function<void()>& change : changes) {
        change();
        EXPECT_NE(world.checksum(), checksum) << &change - changes.data();
        world.restore(snapshot);
        EXPECT_EQ(world.checksum(), checksum);
    }
}

TEST_F(Restore, GivesAChecksumThatSeesNoBatchingAndNoIdleUpdate) {
    const std::array<ColliderId, 2> ids{add(kUnit), add(kUnit)};
    World other;
    other.restore(world.save());
    const std::array<Vec3, 2> positions{{{0, 1, 0}, {0, 0, 1}}};
    world.setPositions(ids, positions);
    for (std::size_t i = 0; i < 2; ++i) other.setPosition(ids[i], positions[i]);
    rest();
    other.update();
    other.update();
    EXPECT_EQ(other.checksum(), world.checksum());
}

TEST_F(Restore, PutsBlocksBackInTheGamesTerrainOrMakesOne) {
    std::vector<std::byte> snapshot;
    ColliderId id;
    {
        VoxelTerrain voxels({.cellSize = 2, .origin = {0, -2, 0}});
        voxels.setBlock({0, 0, 0}, 5);
        id = world.addTerrain(voxels);
        snapshot = world.save();
        voxels.setBlock({0, 0, 0}, kAir);
        voxels.fill({{0, 2, 0}, {40, 2, 40}}, 1);

        ASSERT_TRUE(world.restore(snapshot));
        EXPECT_EQ(world.voxelTerrain(id), &voxels);
        EXPECT_EQ(voxels.block({0, 0, 0}), 5);
        EXPECT_EQ(voxels.bounds(), (CellRange{{0, 0, 0}, {0, 0, 0}}));
        EXPECT_EQ(dropFrom(world, 0.5f), 8);
        world.removeTerrain(id);
    }
    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(dropFrom(world, 0.5f), 8);
    ASSERT_NE(world.voxelTerrain(id), nullptr);
    EXPECT_FALSE(world.voxelTerrain(id)->setBlock({0, 0, 0}, 40000));
    EXPECT_EQ(takeErrors(), "VoxelTerrain::setBlock: the block's number is beyond 32,767");
}

TEST_F(Restore, DoesNotTellWhatAChunkOnceHeld) {
    VoxelTerrain plain, worn;
    worn.setBlock({1, 1, 1}, 999);
    for (VoxelTerrain* voxels : {&plain, &worn}) voxels->fill({{0, 0, 0}, {2, 2, 2}}, 3);
    World other;
    world.addTerrain(plain);
    other.addTerrain(worn);
    EXPECT_TRUE(world.save() == other.save());
}

TEST_F(Restore, GivesATerrainThatIsSearchedAsOneWhoseBlockOnceReachedFurther) {
    VoxelTerrain voxels;
    voxels.defineBlock(1, std::array{AABB{{-4, -4, -4}, {5, 5, 5}}});
    voxels.defineBlock(1, std::array{kUnit});
    voxels.fill({{-9, -9, -9}, {9, 9, 9}}, 1);
    const ColliderId id = world.addTerrain(voxels);
    World fresh;
    fresh.restore(world.save());
    // The limit of a move counts these.
    const auto boxesOffered = [&](const World& some) {
        int count = 0;
        some.terrain(id)->visitAlong({kUnit, {1, 0, 0}}, 1, [&](const TerrainBox&) { return ++count > 0; });
        return count;
    };
    EXPECT_EQ(boxesOffered(fresh), boxesOffered(world));
}

TEST_F(Restore, LeavesAConstTerrainAloneAndNeedsItBack) {
    VoxelTerrain voxels, another;
    const ColliderId id = world.addTerrain(std::as_const(voxels));
    EXPECT_EQ(world.voxelTerrain(id), nullptr);
    const std::vector<std::byte> snapshot = world.save();
    voxels.setBlock({0, 0, 0}, 1);
    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(dropFrom(world, 0.5f), 7);

    world.restore(World().save());
    EXPECT_FALSE(world.restore(snapshot));
    EXPECT_EQ(takeErrors(),
              "World::restore: the snapshot names a terrain that the game keeps itself, and this world has none with "
              "its id");
    world.addTerrain(another);
    EXPECT_FALSE(world.restore(snapshot));
    EXPECT_EQ(takeErrors(),
              "World::restore: a terrain of this world is of another kind than the snapshot's with its id");
}

TEST_F(Restore, KeepsTheLayoutButNotTheBlocksOfTheGamesOwnSource) {
    struct Column final : BlockSource {
        CellRange bounds() const override { return {{0, 0, 0}, {0, top, 0}}; }
        Block block(Cell) const override { return 1; }
        std::int32_t top = 0;
    } column;
    VoxelTerrain voxels({.source = &column});
    world.addTerrain(voxels);
    const std::vector<std::byte> snapshot = world.save();
    world.shiftOrigin({100, 0, 0});
    voxels.defineBlock(1, {});
    column.top = 2;

    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(dropFrom(world, 0.5f), 5);
}

}  // namespace
}  // namespace boxwood::test

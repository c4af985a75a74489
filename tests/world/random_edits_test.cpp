// Long seeded sequences of changes and queries, checked against the plain loop.
#include "support/random_game.hpp"

#include <gtest/gtest.h>

namespace boxwood::test {
namespace {

class RandomEdits : public testing::TestWithParam<Layout> {
protected:
    /// Differs between layouts. `--gtest_random_seed=N` tries other games.
    static std::uint64_t seed(std::uint64_t index) {
        std::uint64_t sum = 1000 * std::uint64_t(GTEST_FLAG_GET(random_seed)) + index;
        for (const char letter : std::string_view(GetParam().name)) sum += std::uint64_t(letter);
        return sum;
    }
};

TEST_P(RandomEdits, MatchThePlainLoopInSmallWorlds) {
    for (const std::size_t size : {0U, 1U, 2U, 7U, 33U, 130U})
        RandomGame(GetParam(), size, seed(size)).playAnyPhases(size < 100 ? 25 : 15);
}

TEST_P(RandomEdits, MatchThePlainLoopInLargerWorlds) {
    RandomGame(GetParam(), 500, seed(1)).playAnyPhases(8);
    RandomGame(GetParam(), 2000, seed(2)).playTour();
}

TEST_P(RandomEdits, LeaveEveryQueryRightWhetherCollidersAreNewAwakeOrAsleep) {
    RandomGame game(GetParam(), 300, seed(3));
    for (const Phase phase : {Phase::Fill, Phase::Fly, Phase::Rest, Phase::Edit}) {
        game.play(phase, phase == Phase::Rest ? 40 : 1);
        game.query(60);
    }
}

INSTANTIATE_TEST_SUITE_P(Layouts, RandomEdits, testing::ValuesIn(kLayouts), testing::PrintToStringParamName());

void checkCrowd(std::span<const BoxCollider> crowd, Random& random) {
    CheckedWorld world;
    const std::vector<ColliderId> ids = world.add(crowd);
    for (int frame = 0; frame < 3; ++frame) {
        world.update();
        world.checkPairs();
        EXPECT_GT(world.world().pairs().size(), 10U);
        std::vector<AABB> boxes;
        boxes.reserve(ids.size());
        for (const ColliderId id : ids)
            boxes.push_back(world.collider(id).worldAABB.translated(random.vector(0, 0.1f)));
        world.setWorldAABBs(ids, boxes);
    }
}

TEST(Crowd, OnOneSpotPairsOnlyWhereLayersMeet) {
    Random random(4);
    std::vector<BoxCollider> crowd(1500);
    for (BoxCollider& collider : crowd) {
        // Most are parked or meet only a few, and there are more kinds than a tile keeps rows for.
        collider = {.localAABB = random.box(0.5f, 2), .layerMask = random.oneIn(3) ? 0 : 1U << random.below(4)};
        collider.collidesWith = random.oneIn(40) ? 1U << random.below(4) : 16U << random.below(3);
    }
    checkCrowd(crowd, random);
}

TEST(Crowd, OfAFewKindsIsMatchedKindByKind) {
    Random random(5);
    std::vector<BoxCollider> crowd(2600);
    for (BoxCollider& collider : crowd) {
        // Bullets that meet no bullets, a few who meet both them and each other, and a few who meet only those.
        // Layers that none is on make no kind.
        collider = {.localAABB = AABB{{0, 0, 0}, {1, 1, 1}}.expanded(random.vector(0, 1).x),
                    .isStatic = random.oneIn(10),
                    .layerMask = 1};
        collider.collidesWith = 2 | std::uint32_t(random.below(1000)) << 3;
        if (random.oneIn(200)) collider.layerMask = 2, collider.collidesWith = 7;
        if (random.oneIn(50)) collider.layerMask = 4, collider.collidesWith = 2;
    }
    checkCrowd(crowd, random);
}

TEST(LargeWorld, OfScatteredBoxesMatchesASortAndSweep) {
    RandomGame({"Cloud", layouts::cloud}, 20'000, 1).playTour();
}

TEST(LargeWorld, OnAFloorMatchesASortAndSweep) {
    RandomGame({"FloorUnderAll", layouts::floored, {1, 0, 1}}, 20'000, 3).playTour();
}

}  // namespace
}  // namespace boxwood::test

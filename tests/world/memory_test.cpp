// Memory at the limits: floods of pairs, long lives, and an allocation that fails.
#include "support/random.hpp"
#include "world/watched_heap.hpp"
#include "world/world_fixture.hpp"

namespace boxwood::test {
namespace {

class Memory : public WorldFixture {
protected:
    ~Memory() override { heap.cap = std::numeric_limits<std::size_t>::max(); }

    std::vector<ColliderId> addOnOneSpot(std::size_t count, bool isStatic) {
        std::vector<ColliderId> ids(count);
        for (ColliderId& id : ids) id = world.add({.localAABB = kUnit, .isStatic = isStatic});
        return ids;
    }

    void expectRefusal() {
        EXPECT_FALSE(world.update());
        EXPECT_THAT(takeErrors(), testing::StartsWith("World::update: there would be more than 67108864 pairs"));
    }
};

TEST_F(Memory, IsNotExhaustedByAMillionBoxesOnOneSpot) {
    heap.cap = 320'000'000;
    const std::vector<ColliderId> ids = addOnOneSpot(1'000'000, false);
    expectRefusal();
    EXPECT_THAT(world.pairs(), IsEmpty());

    ASSERT_TRUE(world.remove(std::span(ids).subspan(2)));
    expectUpdate({{ids[0], ids[1]}}, {});
}

TEST_F(Memory, IsNotExhaustedByACrowdAmongStaticsOnOneSpot) {
    heap.cap = 120'000'000;
    addOnOneSpot(100'000, true);
    ASSERT_TRUE(world.update());
    for (int i = 0; i < 1000; ++i) add(AABB{{0, 0, 0}, {1, 0, 1}}.translated({0, float(i) / 1000, 0}));
    expectRefusal();
}

TEST_F(Memory, StaysFlatAndNoIdReturnsInTenMillionEdits) {
#ifdef NDEBUG
    constexpr std::size_t kEdits = 10'000'000;
#else
    constexpr std::size_t kEdits = 500'000;
#endif
    Random random(1);
    std::vector<ColliderId> ids(1000);
    for (ColliderId& id : ids) id = add(random.box(15, 1));
    // An id is a slot and a generation, so none returns if each slot's ids only ever grow.
    std::vector<ColliderId> latestOfSlot(4 * ids.size());
    for (const ColliderId id : ids) latestOfSlot.at(id.value >> 32) = id;

    std::size_t whenWarm = 0;
    for (std::size_t edit = 0; edit < kEdits; ++edit) {
        ColliderId& id = ids[random.below(ids.size())];
        switch (edit % 4) {
            case 0: world.setWorldAABB(id, random.box(15, 1)); break;
            case 1: world.setPosition(id, random.vector(-1, 1)); break;
            case 2: world.setStatic(id, random.oneIn(2)); break;
            default:
                const ColliderId old = id;
                world.remove(old);
                id = add(random.box(15, 1));
                ASSERT_TRUE(std::exchange(latestOfSlot.at(id.value >> 32), id) < id && !world.contains(old));
        }
        if (edit % 500 == 0) {
            world.update();
            world.pairs();
            world.raycast({}, {1, 2, 3});
        }
        if (edit == kEdits / 10) whenWarm = heap.bytes;
    }
    EXPECT_LE(heap.bytes, whenWarm + whenWarm / 10);
}

TEST_F(Memory, ThatRunsOutEndsTheProgramAndSaysSo) {
    const auto fill = [&] {
        heap.cap = heap.bytes + 1'000'000;
        addOnOneSpot(100'000, true);
    };
    EXPECT_DEATH(fill(), "boxwood: out of memory: [0-9]+ bytes");
}

}  // namespace
}  // namespace boxwood::test

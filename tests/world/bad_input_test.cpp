// A refused call says why, and changes nothing.
#include "support/cameras.hpp"
#include "world/world_fixture.hpp"

#include <cstdlib>

namespace boxwood::test {
namespace {

template <class Value>
struct Bad {
    Value value;
    const char* cause;
};

std::vector<Bad<AABB>> badBoxes(float limit) {
    std::vector<Bad<AABB>> all{{AABB{}, "empty"}};
    for (int k = 0; k < 3; ++k) {
        const auto with = [&](float low, float high, const char* cause) {
            all.push_back({kUnit, cause});
            all.back().value.minimum[k] = low;
            all.back().value.maximum[k] = high;
        };
        with(kNaN, 1, "NaN");
        with(0, kNaN, "NaN");
        with(-kInfinity, 1, "infinite");
        with(0, kInfinity, "infinite");
        with(1, std::nextafter(1.0f, 0.0f), "inverted");
        if (limit == kLargestFloat) continue;
        with(-std::nextafter(limit, kInfinity), 1, "beyond 1e");
        with(0, std::nextafter(limit, kInfinity), "beyond 1e");
    }
    return all;
}

std::vector<Bad<Mat4>> badTransforms() {
    std::vector<Bad<Mat4>> all{{Mat4::translation({0, 2e18f, 0}), "beyond 1e18"}, {Lens{}.projection(), "projective"}};
    const auto with = [&](int element, float value, const char* cause) {
        all.push_back({Mat4{}, cause});
        all.back().value[element / 4][element % 4] = value;
    };
    for (int element = 0; element < 16; ++element) {
        with(element, kNaN, "NaN");
        with(element, -kInfinity, "infinity");
        if (element % 4 == 3) with(element, 0.5f, "projective");
    }
    return all;
}

/// Two sleeping colliders in a pair, which every test must leave as they are.
class BadInput : public WorldFixture {
protected:
    void SetUp() override {
        rest();
        m_before = colliders();
    }

    void TearDown() override {
        EXPECT_EQ(colliders(), m_before);
        expectUpdate({}, {});
        EXPECT_EQ(world.stats().update.awake, 0U);
        EXPECT_THAT(listOf(world.pairs()), ElementsAre(pairOf(first, second)));
        WorldFixture::TearDown();
    }

    /// `call` is what the message must begin with, after "World::".
    void expectRefused(bool wasAccepted, const std::string& call, const char* cause) {
        EXPECT_FALSE(wasAccepted) << call << ": " << cause;
        EXPECT_EQ(errors.size(), 1U) << call << ": " << cause;
        const std::string message = takeErrors();
        EXPECT_TRUE(message.starts_with("World::" + call + ": ") && message.find(cause) != std::string::npos)
            << "expected " << call << " and " << cause << " in: " << message;
    }

    const ColliderId first = world.add({.localAABB = kUnit}, Mat4::scaling({2, 2, 2})), second = add(kUnit);
    const std::array<ColliderId, 2> both{first, second};
    const AABB elsewhere = kUnit.translated({50, 0, 0});

private:
    using Listing = std::vector<std::pair<BoxCollider, std::optional<Mat4>>>;

    Listing colliders() const {
        Listing all;
        world.forEach([&](ColliderId id, const BoxCollider& each) { all.emplace_back(each, world.transform(id)); });
        return all;
    }

    Listing m_before;
};

TEST_F(BadInput, InABoxIsRefusedByEveryEdit) {
    for (const auto& [box, cause] : badBoxes(kMaxCoordinate)) {
        expectRefused(bool(add(box)), "add", cause);
        expectRefused(world.setWorldAABB(first, box), "setWorldAABB", cause);
        expectRefused(world.setLocalAABB(first, box), "setLocalAABB", cause);
        expectRefused(world.setWorldAABBs(both, std::array{elsewhere, box}), "setWorldAABBs: entry 1", cause);
        std::array<ColliderId, 2> ids{};
        const std::array<BoxCollider, 2> batch{{{.localAABB = kUnit}, {.localAABB = box}}};
        expectRefused(world.add(batch, ids), "add: entry 1", cause);
        EXPECT_FALSE(ids[0] || ids[1]);
    }
}

TEST_F(BadInput, InATransformIsRefusedByEveryEdit) {
    for (const auto& [transform, cause] : badTransforms()) {
        const std::array transforms{Mat4::translation({50, 0, 0}), transform};
        const std::array<BoxCollider, 2> batch{{{.localAABB = kUnit}, {.localAABB = kUnit}}};
        std::array<ColliderId, 2> ids{};
        expectRefused(bool(world.add(batch[0], transform)), "add", cause);
        expectRefused(world.add(batch, ids, transforms), "add: entry 1", cause);
        expectRefused(world.setTransform(first, transform), "setTransform", cause);
        expectRefused(world.setTransforms(both, transforms), "setTransforms: entry 1", cause);
    }
    expectRefused(world.setTransform(first, Mat4::translation({3e38f, 0, 0}) * Mat4::scaling({3e38f, 1, 1})),
                  "setTransform", "infinite");
}

TEST_F(BadInput, InAPositionIsRefused) {
    for (const auto& [position, cause] :
         {Bad<Vec3>{{0, 0, kNaN}, "NaN"}, {{kInfinity, 0, 0}, "infinity"}, {{0, -2e18f, 0}, "beyond 1e18"}}) {
        expectRefused(world.setPosition(first, position), "setPosition", cause);
        expectRefused(world.setPositions(both, std::array{Vec3{50, 0, 0}, position}), "setPositions: entry 1", cause);
    }
}

TEST_F(BadInput, InAnIdIsRefusedByEveryEdit) {
    const ColliderId gone = add(elsewhere);
    world.remove(gone);
    expectRefused(world.remove({}), "remove", "null");
    for (const auto& [id, cause] : {Bad<ColliderId>{{}, "null"},
                                    {gone, "stale"},
                                    {{first.value + 1}, "stale"},
                                    {{first.value + 2}, "stale"},
                                    {{std::uint64_t{1000} << 32 | 1}, "stale"}}) {
        expectRefused(world.remove(id), "remove", cause);
        expectRefused(world.setTransform(id, {}), "setTransform", cause);
        expectRefused(world.setPosition(id, {}), "setPosition", cause);
        expectRefused(world.setWorldAABB(id, kUnit), "setWorldAABB", cause);
        expectRefused(world.setLocalAABB(id, kUnit), "setLocalAABB", cause);
        expectRefused(world.setLayers(id, 0), "setLayers", cause);
        expectRefused(world.setStatic(id, true), "setStatic", cause);
        expectRefused(world.setTrigger(id, true), "setTrigger", cause);
        expectRefused(world.setUserData(id, 1), "setUserData", cause);

        const std::array ids{first, id};
        expectRefused(world.remove(ids), "remove: entry 1", cause);
        expectRefused(world.setTransforms(ids, std::array<Mat4, 2>{}), "setTransforms: entry 1", cause);
        expectRefused(world.setPositions(ids, std::array{Vec3{9, 0, 0}, Vec3{}}), "setPositions: entry 1", cause);
        expectRefused(world.setWorldAABBs(ids, std::array{elsewhere, kUnit}), "setWorldAABBs: entry 1", cause);
    }
}

TEST_F(BadInput, ARemovalThatListsAnIdTwiceIsRefused) {
    expectRefused(world.remove(std::array{first, second, first}), "remove: entry 2", "twice");
    expectRefused(world.remove(std::array{second, second}), "remove: entry 1", "twice");
}

TEST_F(BadInput, ListsOfDifferentLengthsAreRefused) {
    const std::array<BoxCollider, 2> batch{{{.localAABB = kUnit}, {.localAABB = kUnit}}};
    std::array<ColliderId, 2> ids{};
    std::array<std::optional<Hit>, 2> hits;
    expectRefused(world.add(batch, std::span(ids).first(1)), "add", "length");
    expectRefused(world.add(batch, ids, std::array<Mat4, 1>{}), "add", "length");
    expectRefused(world.setTransforms(both, std::array<Mat4, 3>{}), "setTransforms", "length");
    expectRefused(world.setPositions(both, {}), "setPositions", "length");
    expectRefused(world.setWorldAABBs(both, std::array{elsewhere}), "setWorldAABBs", "length");
    expectRefused(world.raycastBatch(std::array<Ray, 3>{}, hits), "raycastBatch", "length");
    expectRefused(world.sweepBatch(std::array{Sweep{kUnit, {}}}, hits), "sweepBatch", "length");
}

TEST_F(BadInput, OneColliderTooManyIsRefused) {
    // Pages from calloc take no memory until they are touched.
    const std::size_t count = kMaxColliders - world.size() + 1;
    auto* const colliders = static_cast<BoxCollider*>(std::calloc(count, sizeof(BoxCollider)));
    auto* const ids = static_cast<ColliderId*>(std::calloc(count, sizeof(ColliderId)));
    expectRefused(world.add({colliders, count}, {ids, count}), "add", "at most 16,777,216");
    colliders[0] = {};
    expectRefused(world.add({colliders, count - 1}, {ids, count - 1}), "add: entry 0", "empty");
    std::free(colliders);
    std::free(ids);
}

TEST_F(BadInput, InACastGivesNoHit) {
    std::vector<Bad<Sweep>> sweeps;
    for (const auto& [box, cause] : badBoxes(kMaxCastCoordinate)) sweeps.push_back({{box, {1, 0, 0}}, cause});
    for (const auto& [bad, cause] :
         {Bad<Vec3>{{0, kNaN, 0}, "NaN"}, {{0, 0, kInfinity}, "infinite"}, {{-2e30f, 0, 0}, "1e30"}}) {
        sweeps.push_back({{kUnit, bad}, cause});
        for (const Ray& ray : {Ray{bad, {}}, Ray{{}, bad}}) {
            std::vector<Hit> all(1);
            std::array<std::optional<Hit>, 2> hits{Hit{}, Hit{}};
            expectRefused(world.raycast(ray.from, ray.by).has_value(), "raycast", cause);
            expectRefused(world.raycastAny(ray.from, ray.by), "raycastAny", cause);
            world.raycastAll(ray.from, ray.by, all);
            expectRefused(!all.empty(), "raycastAll", cause);
            expectRefused(world.raycastBatch(std::array{Ray{}, ray}, hits), "raycastBatch: entry 1", cause);
            EXPECT_FALSE(hits[0] || hits[1]);
        }
    }
    for (const auto& [cast, cause] : sweeps) {
        std::vector<Hit> all(1);
        std::array<std::optional<Hit>, 2> hits{Hit{}, Hit{}};
        expectRefused(world.sweep(cast.box, cast.by).has_value(), "sweep", cause);
        expectRefused(world.sweepAny(cast.box, cast.by), "sweepAny", cause);
        world.sweepAll(cast.box, cast.by, all);
        expectRefused(!all.empty(), "sweepAll", cause);
        expectRefused(world.sweepBatch(std::array{Sweep{kUnit, {}}, cast}, hits), "sweepBatch: entry 1", cause);
        EXPECT_FALSE(hits[0] || hits[1]);
    }
}

TEST_F(BadInput, InARegionFindsNothing) {
    const auto expectNothingIn = [&](const auto& region, const char* cause) {
        expectRefused(!found(region).empty(), "query", cause);
        bool visited = false;
        world.query(region, [&](ColliderId) { return visited = true; });
        expectRefused(visited, "query", cause);
    };
    for (const auto& [box, cause] : badBoxes(kLargestFloat)) expectNothingIn(box, cause);
    expectNothingIn(Sphere{{}, -1}, "negative");
    for (const float bad : {kNaN, kInfinity}) {
        expectNothingIn(Vec3{0, bad, 0}, "NaN or an infinity");
        expectNothingIn(Sphere{{bad, 0, 0}, 1}, "NaN or an infinity");
        expectNothingIn(Sphere{{}, bad}, "NaN or an infinity");
        expectNothingIn(Lens{}.frustum(Mat4::translation({bad, 0, 0})), "NaN or an infinity");
        std::vector<Neighbor> near(1);
        world.nearest({0, 0, bad}, 1, near);
        expectRefused(!near.empty(), "nearest", "NaN or an infinity");
    }
}

using NaNBox = WorldFixture;

TEST_F(NaNBox, HidesNoGoodNeighbourFromAnyQuery) {
    const AABB bad{{kNaN, 0, -5}, {kNaN, 1, -4}};
    EXPECT_FALSE(add(bad));
    const ColliderId g = add({{-1, -1, -5}, {1, 1, -4}}), h = add({{0, 0, -6}, {2, 2, -5}});
    EXPECT_FALSE(add(bad));
    EXPECT_FALSE(world.setWorldAABB(h, bad));
    EXPECT_EQ(takeErrors(),
              "World::add: the box has a NaN\nWorld::add: the box has a NaN\nWorld::setWorldAABB: the box has a NaN");

    EXPECT_THAT(found(AABB{{-8, -8, -8}, {8, 8, 8}}), ElementsAre(g, h));
    EXPECT_THAT(found(Lens{}.frustum()), ElementsAre(g, h));
    EXPECT_EQ(world.raycast({-0.5f, -0.5f, 0}, {0, 0, -8}), (Hit{g, 0.5f, {-0.5f, -0.5f, -4}, {0, 0, 1}}));
    expectUpdate({pairOf(g, h)}, {});
}

TEST_F(NaNBox, AnywhereInALongBatchStopsAllOfItOnAnyNumberOfThreads) {
    for (const unsigned threads : {1U, 3U}) {
        world = World({.onError = [this](std::string_view line) { errors.emplace_back(line); }, .threads = threads});
        std::vector<ColliderId> ids(7001);
        for (ColliderId& id : ids) id = add(kUnit);
        for (const std::size_t at : {0U, 1U, 2333U, 2334U, 6999U, 7000U}) {
            std::vector<AABB> boxes(ids.size(), kUnit.translated({50, 0, 0}));
            boxes[at].maximum.z = kNaN;
            EXPECT_FALSE(world.setWorldAABBs(ids, boxes));
            EXPECT_EQ(takeErrors(), "World::setWorldAABBs: entry " + std::to_string(at) + ": the box has a NaN");
        }
        EXPECT_EQ(found(kUnit), ids);
    }
}

TEST(DefaultErrorHandler, WritesOneLineToStderr) {
    testing::internal::CaptureStderr();
    World().add({});
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "boxwood: World::add: the box is empty\n");
}

}  // namespace
}  // namespace boxwood::test

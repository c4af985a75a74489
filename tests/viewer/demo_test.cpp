#include "io/test_files.hpp"

namespace boxwood::app {
namespace {

TEST(Demo, HasAPlayerACameraFourObstaclesAndATrigger) {
    const io::Scene scene = io::loadScene(io::inSource("assets/demo.json"));
    ASSERT_EQ(scene.colliders.size(), 7U);
    const auto expectCollider = [&](std::size_t i, const AABB& box, std::uint32_t layers, bool isTrigger) {
        const BoxCollider& collider = scene.colliders[i].collider;
        EXPECT_EQ(collider.worldAABB, box) << i;
        EXPECT_EQ(collider.layerMask, layers) << i;
        EXPECT_EQ(collider.isTrigger, isTrigger) << i;
        EXPECT_TRUE(collider.isStatic) << i;
    };
    std::size_t next = 2;
    for (const Vec3 center : {Vec3{0, 6, 12}, Vec3{10, 6, -8}, Vec3{-14, 6, 4}, Vec3{6, 6, 22}})
        expectCollider(next++, AABB::fromCenterExtents(center, {3, 3, 3}), kLayerDefault, false);
    expectCollider(next, AABB::fromCenterExtents({0, 4, -18}, {5, 2, 5}), kLayerTrigger, true);

    EXPECT_EQ(scene.colliders[0].collider.layerMask, kLayerPlayer | kLayerDefault);
    EXPECT_TRUE(scene.instances.at(0).clip);
    EXPECT_EQ(scene.camera.value_or(io::Camera{}).collider, 1U);
    EXPECT_EQ(scene.colliders[1].collider.localAABB, (AABB{{-0.5f, -1.6f, -0.5f}, {0.5f, 0.2f, 0.5f}}));
    EXPECT_EQ(scene.colliders[1].collider.layerMask, kLayerPlayer | kLayerDefault | kLayerTrigger);
}

}  // namespace
}  // namespace boxwood::app

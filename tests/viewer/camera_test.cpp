#include "picture/camera.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace boxwood::app {
namespace {

/// x and y from -1 to 1, and depth from 0 to 1.
Vec3 placeOf(const OverlayCamera& view, Vec3 point) {
    const Vec3 offset = point - view.origin;
    const Vec4 clip = view.viewProjection * Vec4{offset.x, offset.y, offset.z, 1};
    return clip.xyz() / clip.w;
}

TEST(Camera, FramesBoxesOfAnyShapeAndSize) {
    std::mt19937 random(4);
    const auto between = [&](float a, float b) { return a + (b - a) * float(random() % 1000) / 1000; };
    for (int round = 0; round < 500; ++round) {
        const float scale = std::pow(10.0f, between(-8, 15)), aspect = between(0.4f, 2.5f);
        const auto side = [&] { return random() % 4 == 0 ? 0 : between(0.1f, 1); };
        const AABB box = AABB::fromCenterExtents(Vec3{between(-9, 9), between(-9, 9), between(-9, 9)} * scale,
                                                 Vec3{between(0.1f, 1), side(), side()} * scale);
        Camera camera;
        camera.frame(box, aspect);
        float reach = 0;
        for (const Vec3 corner : box.corners()) {
            const Vec3 place = placeOf(camera.view(box, aspect), corner);
            ASSERT_TRUE(place.z > 0 && place.z < 1) << round;
            reach = std::max({reach, std::abs(place.x), std::abs(place.y)});
        }
        ASSERT_NEAR(reach, 0.9f, 0.01f) << round;
    }
}

TEST(Camera, FramesNothingAndAPoint) {
    for (const AABB& box : {AABB{}, AABB{{1e18f, 0, 0}, {1e18f, 0, 0}}}) {
        Camera camera;
        camera.frame(box, 1);
        const Vec3 place = placeOf(camera.view(box, 1), box.center());
        EXPECT_TRUE(isWithin(place, 1) && place.z > 0);
    }
}

TEST(Camera, GivesTheRayThroughAPlaceAlsoWhenLookingStraightDown) {
    for (const Vec3 target : {Vec3{4, 1, -7}, Vec3{1, -5, 3}}) {
        const Camera camera(io::Camera{{1, 2, 3}, target, 70, {}});
        const OverlayCamera view = camera.view({}, 2);
        EXPECT_NEAR(placeOf(view, target).x, 0, 1e-5);
        EXPECT_NEAR(placeOf(view, target).y, 0, 1e-5);
        const Vec3 place = placeOf(view, camera.position() + camera.directionThrough(0.5f, -0.25f, 2) * 9);
        EXPECT_NEAR(place.x, 0.5f, 1e-5);
        EXPECT_NEAR(place.y, -0.25f, 1e-5);
    }
}

TEST(Camera, AddsUpSmallMovesFarFromTheOrigin) {
    Camera camera(io::Camera{{1e7f, 0, 0}, {}, 60, {}});
    for (int i = 0; i < 80; ++i) camera.move({0.125f, 0, 0});
    EXPECT_EQ(camera.position().x, 1e7f + 10);
}

}  // namespace
}  // namespace boxwood::app

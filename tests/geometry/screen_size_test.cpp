#include "geometry/values.hpp"
#include "support/cameras.hpp"

namespace boxwood::test {
namespace {

TEST(ScreenSize, IsTheLongerSideInPixels) {
    const Mat4 square = Lens{}.projection(), wide = Lens{.halfWidth = 2}.projection();
    EXPECT_EQ(screenSize({{-1, -1, -6}, {1, 1, -4}}, square, 256, 256), 64);
    EXPECT_EQ(screenSize({{-1, -1, -12}, {1, 1, -8}}, square, 256, 256), 32);
    EXPECT_EQ(screenSize({{-1, -2, -4}, {1, 2, -4}}, wide, 512, 256), 128);
    EXPECT_EQ(screenSize({{-2, -1, -4}, {2, 1, -4}}, wide, 512, 256), 128);
    EXPECT_EQ(screenSize({{1, 1, -4}, {1, 1, -4}}, square, 256, 256), 0);
}

TEST(ScreenSize, DoesNotShrinkOffTheScreenOrWithDistanceInAnOrthographicView) {
    EXPECT_EQ(screenSize({{99, -1, -4}, {101, 1, -4}}, Lens{}.projection(), 256, 256), 64);
    for (const float z : {-2.0f, -15.0f})
        EXPECT_EQ(screenSize(kUnitBox.translated({0, 0, z}), Lens{.isOrthographic = true}.projection(), 256, 256), 128);
}

TEST(ScreenSize, MatchesTheCornersProjectedByHand) {
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        Lens lens = randomLens(random, 16);
        lens.isOrthographic = false;
        const Mat4 view = Mat4::translation({0, 0, -20}) * random.rotation();
        const AABB box = random.box(5, 3).expanded(0.5f);
        AABB pixels;
        for (const Vec3 corner : box.corners()) {
            const Vec3 seen = view.transformPoint(corner);
            pixels = pixels.merged(Vec3{seen.x / lens.halfWidth * 640, seen.y / lens.halfHeight * 360, 0} / -seen.z);
        }
        const float expected = std::max(pixels.size().x, pixels.size().y);
        EXPECT_NEAR(screenSize(box, lens.projection() * view, 1280, 720), expected, expected * 1e-4f);
    }
}

TEST(ScreenSize, IsInfiniteAtTheEyeAndZeroBehindItOrForBadInput) {
    const Mat4 camera = Lens{}.projection();
    EXPECT_EQ(screenSize({{-1, -1, -1}, {1, 1, 1}}, camera, 256, 256), kEndless);
    EXPECT_EQ(screenSize({{5, 5, -1}, {6, 6, 0}}, camera, 256, 256), kEndless);
    EXPECT_EQ(screenSize({{-1, -1, 1}, {1, 1, 2}}, camera, 256, 256), 0);
    EXPECT_EQ(screenSize({}, camera, 256, 256), 0);
    EXPECT_EQ(screenSize(boxWithNaN(2), camera, 256, 256), 0);
    EXPECT_EQ(screenSize(kUnitBox, Mat4::translation({kNotANumber, 0, 0}), 256, 256), 0);
}

}  // namespace
}  // namespace boxwood::test

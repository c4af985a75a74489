#include "render/pixel_suite.hpp"

#include <random>

namespace boxwood::offscreen {
namespace {

INSTANTIATE_TEST_SUITE_P(Overlay, Pixels, testing::ValuesIn(builtBackends()), testing::PrintToStringParamName());
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Pixels);

/// Points along all twelve edges, projected on the CPU, and less than a pixel apart.
std::vector<Vec3> projectedEdges(const AABB& box, const OverlayCamera& camera) {
    std::vector<Vec3> points;
    for (std::size_t i = 0; i < kBoxLineIndices.size(); i += 2) {
        const Vec3 from = project(camera, box.corners()[kBoxLineIndices[i]]);
        const Vec3 to = project(camera, box.corners()[kBoxLineIndices[i + 1]]);
        for (int step = 0; step <= 400; ++step) points.push_back(from + (to - from) * (float(step) / 400));
    }
    return points;
}

TEST_P(Pixels, LinesLieOnTheProjectedEdgesAndNowhereElse) {
    std::mt19937 random(2);
    const auto between = [&](float a, float b) { return a + (b - a) * float(random() % 1000) / 1000; };
    for (int round = 0; round < 10; ++round) {
        const AABB box = AABB::fromCenterExtents({between(-2, 2), between(-2, 2), between(-10, -8)},
                                                 {between(0.2f, 2), between(0.2f, 2), between(0.2f, 2)});
        const OverlayCamera camera{
            kCamera.viewProjection * Mat4::rotation({0, 0, 1}, between(0, 6)), {}, DepthTest::Off};
        Image image = pictureOf(box, camera);
        const std::vector<Vec3> points = projectedEdges(box, camera);
        for (const Vec3 point : points)
            ASSERT_TRUE(hasNear(image, kRedPixel, point.x, point.y, 2)) << "round " << round;

        for (const Vec3 point : points)
            for (int y = int(point.y) - 2; y <= int(point.y) + 2; ++y)
                std::fill_n(image.pixels.begin() + y * image.width + int(point.x) - 2, 5, kBlackPixel);
        EXPECT_EQ(countOf(image, kBlackPixel), 256 * 256) << "round " << round;
    }
}

TEST_P(Pixels, AnEdgeThatPassesBehindTheCameraStaysStraight) {
    const Image image = pictureOf({{1, -1, -4}, {2, 1, 4}});
    for (int at = 160; at <= 255; ++at) EXPECT_TRUE(hasNear(image, kRedPixel, float(at), float(at))) << at;
    EXPECT_FALSE(hasNear(image, kRedPixel, 96, 96, 40));
}

TEST_P(Pixels, APointAndAFlatBoxShow) {
    EXPECT_TRUE(hasNear(pictureOf({{1, 2, -8}, {1, 2, -8}}), kRedPixel, 144, 96));
    EXPECT_TRUE(hasNear(pictureOf({{-1, -1, -4}, {1, 1, -4}}), kRedPixel, 128, 96));
}

TEST_P(Pixels, ThePictureIsTheSameMillionsOfUnitsFromTheOrigin) {
    // Out there floats are whole numbers, so this box's centre is not one on any axis.
    const AABB box{{-2, -1, -8}, {1, 2, -5}};
    const Vec3 far{10'000'001, -9'000'000, 16'000'003};
    for (int step = 0; step < 5; ++step) {
        OverlayCamera camera{kCamera.viewProjection * Mat4::rotation({1, 2, 0}, 0.01f * float(step))};
        const Image atHome = pictureOf(box, camera, solid(box));
        camera.origin = far;
        EXPECT_GT(countOf(atHome, kRedPixel), 200);
        EXPECT_EQ(differenceOf(atHome, pictureOf(box.translated(far), camera, solid(box))), 0);
    }
}

TEST_P(Pixels, ACameraThatCannotGiveAPictureIsReported) {
    EXPECT_THAT(
        [&] {
            pictureOf(kCube, {.origin = {NAN, 0, 0}});
        },
        testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("the camera has a NaN")));
    target->end();
    EXPECT_EQ(countOf(target->finish().at(0), kBlackPixel), 256 * 256);
}

}  // namespace
}  // namespace boxwood::offscreen

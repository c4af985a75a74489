#include "render/pixel_suite.hpp"

namespace boxwood::offscreen {
namespace {

TEST_P(Pixels, AMeshOfTheSameSizeShowsTheNearEdgesAndHidesTheFar) {
    for (const OverlayCamera& camera : {kCamera, kReversedCamera}) {
        const Image image = pictureOf(kCube, camera, solid(kCube));
        for (int i = 97; i < 159; ++i) {
            const float along = float(i) + 0.5f;
            for (const float side : {96.0f, 160.0f}) {
                EXPECT_TRUE(hasNear(image, kRedPixel, along, side, 0.5f)) << i;
                EXPECT_TRUE(hasNear(image, kRedPixel, side, along, 0.5f)) << i;
            }
        }
        EXPECT_EQ(image.at(128, 128), kBluePixel);
        EXPECT_FALSE(hasNear(image, kRedPixel, 128, 128, 30));
    }
}

TEST_P(Pixels, WithTheDepthTestOffTheFarEdgesShowThrough) {
    const Image image = pictureOf(kCube, {kCamera.viewProjection, {}, DepthTest::Off}, solid(kCube));
    EXPECT_TRUE(hasNear(image, kRedPixel, 128, 106.67f));
    EXPECT_TRUE(hasNear(image, kRedPixel, 149.33f, 128));
}

/// A flat box, and a floor in its plane, hide nothing of it from above: any pixel that they take is z-fighting.
void expectNoFighting(Target& target, const OverlayCamera& camera) {
    const AABB flat{{-1, 0, -1}, {1, 0, 1}};
    target.overlay().beginFrame();
    target.overlay().submit(flat, kRed);
    const Image alone = target.picture(camera, {0, 0, 1, 1}, {});
    EXPECT_LT(countOf(alone, kBluePixel), 256 * 256 - 40);
    for (const AABB& under : {AABB{{-1, -1, -1}, {1, 0, 1}}, AABB{{-3, -1, -3}, {3, 0, 3}}})
        EXPECT_EQ(differenceOf(alone, target.picture(camera, {0, 0, 1, 1}, solid(under))), 0);
}

TEST_P(Pixels, LinesDoNotFightWithFacesAtAnySlant) {
    const auto orthographic = [](float depthPerUnit) {
        return Mat4::translation({0, 0, 0.5f}) * Mat4::scaling({0.3f, 0.3f, depthPerUnit});
    };
    for (const int samples : {1, 4}) {
        use({.samples = samples});
        for (const float pitch : {0.03f, 0.1f, 0.4f, 0.8f, 1.5f}) {
            SCOPED_TRACE(testing::Message() << samples << " samples, pitch " << pitch);
            const Mat4 view =
                Mat4::translation({0, 0, -6}) * Mat4::rotation({1, 0, 0}, pitch) * Mat4::rotation({0, 1, 0}, 7 * pitch);
            expectNoFighting(*target, {kCamera.viewProjection * view});
            expectNoFighting(*target, {kReversedCamera.viewProjection * view, {}, DepthTest::Reversed});
            expectNoFighting(*target, {orthographic(-0.03f) * view});
            expectNoFighting(*target, {orthographic(0.03f) * view, {}, DepthTest::Reversed});
        }
    }
}

TEST_P(Pixels, LinesWriteNoDepth) {
    target->overlay().submit(kCube, kRed);
    target->begin(kCamera, kBlack);
    target->drawOverlay();
    target->drawSolids(solid({{-8, -8, -13}, {8, 8, -12}}));
    target->end();
    const Image image = target->finish().at(0);
    EXPECT_EQ(image.at(96, 128), kBluePixel);
    EXPECT_EQ(countOf(image, kRedPixel), 0);
}

}  // namespace
}  // namespace boxwood::offscreen

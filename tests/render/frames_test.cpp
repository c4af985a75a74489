#include "render/pixel_suite.hpp"

namespace boxwood::offscreen {
namespace {

constexpr AABB kBehindTheCamera{{0, 0, 4}, {1, 1, 5}};

TEST_P(Pixels, BoxesStayUntilTheNextFrameBegins) {
    const Image first = pictureOf(kCube);
    EXPECT_GT(countOf(first, kRedPixel), 0);
    EXPECT_EQ(differenceOf(first, target->picture(kCamera, kBlack, {})), 0);
    target->overlay().beginFrame();
    EXPECT_EQ(countOf(target->picture(kCamera, kBlack, {}), kBlackPixel), 256 * 256);
}

TEST_P(Pixels, TheFirstAndTheLastOfVeryManyBoxesAreDrawn) {
    target->overlay().submit(kCube.translated({-2, 0, 0}), kRed);
    for (int i = 0; i < 70'000; ++i) target->overlay().submit(kBehindTheCamera, kRed);
    target->overlay().submit(kCube.translated({2, 0, 0}), kGreen);
    const Image image = target->picture(kCamera, kBlack, {});
    EXPECT_TRUE(hasNear(image, kRedPixel, 32, 128));
    EXPECT_TRUE(hasNear(image, kGreenPixel, 224, 128));
}

TEST_P(Pixels, FramesInFlightKeepTheirOwnBoxes) {
    // Later rounds reuse each frame's buffer, and the last outgrows it.
    int frame = 0;
    for (const int hiddenBoxes : {10, 0, 500}) {
        std::vector<float> leftEdges;
        for (int i = 0; i < 3; ++i, ++frame) {
            target->overlay().beginFrame();
            target->overlay().submit(kCube.translated({0.25f * float(frame), 0, 0}), kRed);
            for (int k = 0; k < hiddenBoxes; ++k) target->overlay().submit(kBehindTheCamera, kRed);
            target->begin(kCamera, kBlack);
            target->drawOverlay();
            target->end();
            leftEdges.push_back(96 + 8 * float(frame));
        }
        const std::vector<Image> images = target->finish();
        ASSERT_EQ(images.size(), 3U);
        for (std::size_t i = 0; i < 3; ++i)
            for (std::size_t k = 0; k < 3; ++k)
                EXPECT_EQ(hasNear(images[i], kRedPixel, leftEdges[k], 100, 0.9f), i == k) << i << " has " << k;
    }
}

TEST_P(Pixels, BoxesSubmittedAfterADrawDoNotDisturbIt) {
    std::vector<Image> expected;
    for (const bool waitForEach : {true, false}) {
        BoxBatch& overlay = target->overlay();
        overlay.beginFrame();
        for (const int more : {4, 1, 100}) {
            for (int i = 0; i < more; ++i) overlay.submit(kCube.expanded(0.02f * float(overlay.count())), kRed);
            target->begin(kCamera, kBlack);
            target->drawOverlay();
            target->end();
            if (waitForEach) expected.push_back(target->finish().at(0));
        }
    }
    const std::vector<Image> images = target->finish();
    for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(differenceOf(images.at(i), expected[i]), 0) << i;
    EXPECT_GT(countOf(images[1], kRedPixel), countOf(images[0], kRedPixel));
    EXPECT_GT(countOf(images[2], kRedPixel), countOf(images[1], kRedPixel));
}

TEST_P(Pixels, APictureTooLargeForTheDriverIsRefusedWithItsLimit) {
    if (GetParam() == Backend::Metal) GTEST_SKIP() << "Metal has no way to ask";
    EXPECT_THAT([&] { use({.width = 1 << 20}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("largest picture is")));
}

}  // namespace
}  // namespace boxwood::offscreen

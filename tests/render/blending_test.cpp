#include "render/pixel_suite.hpp"

namespace boxwood::offscreen {
namespace {

/// In the middle of the left edge of `kCube`'s near face.
Pixel edgeColor(Target& target, Vec4 color, Vec4 background) {
    target.overlay().beginFrame();
    target.overlay().submit(kCube, color);
    return target.picture(kCamera, background, {}).at(96, 128);
}

void expectClose(Pixel found, Pixel wanted) {
    EXPECT_NEAR(found.red, wanted.red, 1);
    EXPECT_NEAR(found.green, wanted.green, 1);
    EXPECT_NEAR(found.blue, wanted.blue, 1);
    EXPECT_EQ(found.alpha, wanted.alpha);
}

TEST_P(Pixels, ColorsArriveAsGivenAndBlendWithoutMakingTheTargetSeeThrough) {
    expectClose(edgeColor(*target, Palette{}.defaultColor, kBlack), {38, 242, 89, 255});
    expectClose(edgeColor(*target, Palette{}.triggerColor, {0, 0, 1, 1}), {140, 129, 129, 255});
}

TEST_P(Pixels, AnSrgbTargetTakesColorsAsLinear) {
    use({.srgb = true});
    expectClose(edgeColor(*target, {0.5f, 0.2f, 0, 1}, kBlack), {188, 124, 0, 255});
}

TEST_P(Pixels, AMultisampledTargetSmoothsTheLines) {
    const OverlayCamera rolled{kCamera.viewProjection * Mat4::rotation({0, 0, 1}, 0.3f)};
    const auto partlyCovered = [](const Image& image) {
        return 256 * 256 - countOf(image, kRedPixel) - countOf(image, kBlackPixel);
    };
    EXPECT_EQ(partlyCovered(pictureOf(kCube, rolled)), 0);
    use({.samples = 4});
    EXPECT_GT(partlyCovered(pictureOf(kCube, rolled)), 300);
}

}  // namespace
}  // namespace boxwood::offscreen

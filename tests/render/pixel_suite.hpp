// One suite of pixel tests for every back end, and what those tests see through.
#pragma once

#include "render/offscreen/target.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <ostream>

namespace boxwood::offscreen {

inline void PrintTo(Pixel pixel, std::ostream* out) {
    *out << '(' << +pixel.red << ", " << +pixel.green << ", " << +pixel.blue << ", " << +pixel.alpha << ')';
}

inline void PrintTo(Backend backend, std::ostream* out) {
    *out << std::array{"OpenGL", "OpenGLES", "Vulkan", "VulkanDynamicRendering", "Metal"}[std::size_t(backend)];
}

inline constexpr Vec4 kBlack{0, 0, 0, 1}, kRed{1, 0, 0, 1}, kGreen{0, 1, 0, 1};
inline constexpr Pixel kBlackPixel{0, 0, 0, 255}, kRedPixel{255, 0, 0, 255}, kGreenPixel{0, 255, 0, 255};
/// Of every solid.
inline constexpr Pixel kBluePixel{0, 0, 255, 255};

/// Through `kCamera` its near face is the square of pixels 96 to 160, and its far face 106.67 to 149.33.
inline constexpr AABB kCube{{-1, -1, -6}, {1, 1, -4}};

/// 90 degrees wide and high, looking down -z, with depth 0 at `first` and 1 at `second`.
constexpr Mat4 perspective(float first, float second) {
    return {{{1, 0, 0, 0},
             {0, 1, 0, 0},
             {0, 0, second / (first - second), -1},
             {0, 0, first * second / (first - second), 0}}};
}

inline constexpr OverlayCamera kCamera{perspective(1, 16)};
inline constexpr OverlayCamera kReversedCamera{.viewProjection = perspective(16, 1), .depthTest = DepthTest::Reversed};

/// Orthographic, with nearer being less until the viewport turns it round. `kCube` covers pixels 96 to 160.
inline constexpr OverlayCamera kReversedByViewport{.viewProjection = Mat4::scaling({0.25f, 0.25f, -0.1f}),
                                                   .depthTest = DepthTest::Reversed};

inline std::vector<SolidVertex> solid(const AABB& box) {
    std::vector<SolidVertex> triangles;
    triangles.reserve(kBoxTriangleIndices.size());
    for (const std::uint32_t corner : kBoxTriangleIndices) triangles.push_back({box.corners()[corner], {0, 0, 1}});
    return triangles;
}

/// Where a point lands in a picture of 256 by 256, from the top left. `z` is its depth.
inline Vec3 project(const OverlayCamera& camera, Vec3 point) {
    const Vec4 clip = camera.viewProjection * Vec4{point.x, point.y, point.z, 1};
    return {128 + 128 * clip.x / clip.w, 128 - 128 * clip.y / clip.w, clip.z / clip.w};
}

inline int countOf(const Image& image, Pixel color) {
    return int(std::count(image.pixels.begin(), image.pixels.end(), color));
}

/// Whether the centre of a pixel of that colour is within `reach` of the place on both axes. APIs differ on which
/// pixel a line between two of them lights.
inline bool hasNear(const Image& image, Pixel color, float x, float y, float reach = 1.5f) {
    const auto first = [&](float at) { return std::max(0, int(std::ceil(at - reach - 0.5f))); };
    for (int row = first(y); row < image.height && float(row) + 0.5f <= y + reach; ++row)
        for (int column = first(x); column < image.width && float(column) + 0.5f <= x + reach; ++column)
            if (image.at(column, row) == color) return true;
    return false;
}

inline int differenceOf(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] != b.pixels[i];
    return count;
}

inline void failOnValidation(std::string_view message) {
    ADD_FAILURE() << message;
}

class Pixels : public testing::TestWithParam<Backend> {
protected:
    void SetUp() override {
        try {
            use({});
        } catch (const Unavailable& missing) {
            GTEST_SKIP() << missing.what();
        }
    }

    void use(Format format) {
        format.onValidation = failOnValidation;
        target.reset();
        target = makeTarget(GetParam(), format);
    }

    /// A picture of one red box, over any solids.
    Image pictureOf(const AABB& box, const OverlayCamera& camera = kCamera, std::span<const SolidVertex> solids = {}) {
        target->overlay().beginFrame();
        target->overlay().submit(box, kRed);
        return target->picture(camera, kBlack, solids);
    }

    std::unique_ptr<Target> target;
};

}  // namespace boxwood::offscreen

#include "geometry/values.hpp"
#include "support/cameras.hpp"

namespace boxwood::test {
namespace {

/// The points with `[0] x + [1] y + [2] z + [3] >= 0`.
using HalfSpace = std::array<double, 4>;

std::array<HalfSpace, 6> clipVolumeOf(const Mat4& m, ClipDepth depth) {
    std::array<HalfSpace, 6> all{};
    for (std::size_t side = 0; side < 6; ++side) {
        const double w = side == 4 && depth == ClipDepth::ZeroToOne ? 0 : 1, sign = side % 2 == 0 ? 1 : -1;
        for (int i = 0; i < 4; ++i) all[side][std::size_t(i)] = w * m[i].w + sign * m[i][int(side / 2)];
    }
    return all;
}

using Point = std::array<double, 3>;

double heightOver(const HalfSpace& plane, const Point& p) {
    return plane[0] * p[0] + plane[1] * p[1] + plane[2] * p[2] + plane[3];
}

Point widened(Vec3 v) {
    return {v.x, v.y, v.z};
}

/// Cuts the box down by each plane in turn, and sees whether anything is left. What is left is kept as a set of points
/// whose hull it is: the old ones on the inner side, and the crossings between those and the ones outside.
bool survivesClipping(const AABB& box, const std::array<HalfSpace, 6>& volume) {
    struct Corner {
        Point at;
        /// The planes that it is on. Two corners that share two planes are the ends of an edge.
        unsigned planes;
    };
    std::vector<Corner> corners;
    for (unsigned i = 0; i < 8; ++i) corners.push_back({widened(box.corners()[i]), i | (~i & 7) << 3});
    for (std::size_t side = 0; side < 6; ++side) {
        std::vector<Corner> kept;
        for (const Corner& in : corners) {
            const double above = heightOver(volume[side], in.at);
            if (above < 0) continue;
            kept.push_back(in);
            for (const Corner& out : corners) {
                const double below = heightOver(volume[side], out.at);
                const unsigned shared = in.planes & out.planes;
                if (below >= 0 || (shared & (shared - 1)) == 0) continue;
                Corner crossing{in.at, shared | 64U << side};
                for (std::size_t k = 0; k < 3; ++k) crossing.at[k] += (out.at[k] - in.at[k]) * above / (above - below);
                kept.push_back(crossing);
            }
        }
        corners = kept;
    }
    return !corners.empty();
}

/// Any turn, none, a quarter turn, or one about Y alone: the last three make parts of the normals zero, or nearly.
Mat4 randomTurn(Random& random) {
    switch (random.below(5)) {
        case 0: return {};
        case 1: return Mat4::rotation(random.oneIn(2) ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, 1.5707964f);
        case 2: return Mat4::rotation({0, 1, 0}, random.between(-4, 4));
        default: return random.rotation();
    }
}

TEST(Frustum, AcceptsJustTheBoxesThatSurviveClipping) {
    Random random(1);
    int visible = 0, outsideACorner = 0;
    for (int camera = 0; camera < 400; ++camera) {
        const Lens lens = randomLens(random, 16);
        const Mat4 turn = randomTurn(random);
        const Mat4 matrix = lens.projection() * turn * Mat4::translation(random.vector(-4, 4));
        const Frustum frustum = Frustum::fromViewProjection(matrix, lens.depth);
        const std::array<HalfSpace, 6> volume = clipVolumeOf(matrix, lens.depth);
        for (int i = 0; i < 60; ++i) {
            const float size = random.magnitude(1, 6);
            const AABB box = random.box(12 + size, size);
            if (survivesClipping(box, volume)) {
                ASSERT_TRUE(frustum.intersects(box)) << "camera " << camera << " drops " << box;
                ++visible;
            } else if (!survivesClipping(box.expanded(0.01f), volume)) {
                ASSERT_FALSE(frustum.intersects(box)) << "camera " << camera << " sees " << box;
                outsideACorner += std::all_of(volume.begin(), volume.end(), [&](const HalfSpace& plane) {
                    const std::array<Vec3, 8> corners = box.corners();
                    return std::any_of(corners.begin(), corners.end(),
                                       [&](Vec3 corner) { return heightOver(plane, widened(corner)) >= 0; });
                });
            }
        }
    }
    EXPECT_GT(visible, 2000);
    EXPECT_GT(outsideACorner, 300);
}

TEST(Frustum, NeverDropsABoxThatHasOnePointInView) {
    Random random(2);
    int tried = 0;
    for (int camera = 0; camera < 1000; ++camera) {
        const float range = random.magnitude(-10, 30), remoteness = range * random.magnitude(-4, 12);
        const Lens lens = randomLens(random, range);
        const Vec3 eye = random.vector(-remoteness, remoteness);
        const Mat4 turn = randomTurn(random), matrix = lens.projection() * turn * Mat4::translation(-eye);
        const Frustum frustum = Frustum::fromViewProjection(matrix, lens.depth);
        const std::array<HalfSpace, 6> volume = clipVolumeOf(matrix, lens.depth);
        const auto isInView = [&](Vec3 point) {
            return std::all_of(volume.begin(), volume.end(),
                               [&](const HalfSpace& plane) { return heightOver(plane, widened(point)) >= 0; });
        };

        // Steps that stay in view and head one way end up on a face, then on an edge, then in a corner.
        Vec3 point = eye - turn.row(2).xyz() * (range * 0.3f);
        if (!isInView(point)) continue;
        const Vec3 heading = random.vector(-1, 1);
        for (float step = range; step > range * 1e-7f; step *= 0.95f) {
            const Vec3 next = point + (heading + random.vector(-2, 2)) * step;
            if (!isInView(next)) continue;
            point = next;
            const Vec3 away = heading * range * random.magnitude(-10, 20);
            for (const AABB& box : {AABB{point, point}, AABB{point, point}.merged(point + away)})
                ASSERT_TRUE(frustum.intersects(box)) << "camera " << camera << " drops " << box;
            ++tried;
        }
    }
    EXPECT_GT(tried, 10'000);
}

TEST(Frustum, RefusesALargeBoxOutsideACorner) {
    for (const ClipDepth depth : {ClipDepth::ZeroToOne, ClipDepth::MinusOneToOne}) {
        for (const bool isReversed : {false, true}) {
            const Frustum frustum = Lens{.depth = depth, .isReversed = isReversed}.frustum();
            EXPECT_FALSE(frustum.intersects({{17, -1, -40}, {40, 1, -8}}));
            EXPECT_TRUE(frustum.intersects({{16, -1, -40}, {40, 1, -8}}));
            EXPECT_FALSE(frustum.intersects({{17, -1e5f, -1e5f}, {1e5f, 1e5f, 1e5f}}));
        }
    }
}

TEST(Frustum, HandlesReversedInfiniteDepth) {
    constexpr Mat4 kProjection{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, -1}, {0, 0, 0.25f, 0}}};
    const Frustum frustum = Frustum::fromViewProjection(kProjection, ClipDepth::ZeroToOne);
    EXPECT_TRUE(frustum.intersects({{-1, -1, -1048578}, {1, 1, -1048576}}));
    EXPECT_FALSE(frustum.intersects({{-0.0625f, -0.0625f, -0.1875f}, {0.0625f, 0.0625f, -0.125f}}));
    EXPECT_TRUE(frustum.intersects({{-0.0625f, -0.0625f, -0.25f}, {0.0625f, 0.0625f, -0.125f}}));
    EXPECT_FALSE(frustum.intersects({{-1, -1, 1}, {1, 1, 2}}));
}

TEST(Frustum, WithoutAFarPlaneSeesToTheEndOfTheWorld) {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        Lens lens = randomLens(random, 16);
        lens.isInfinite = true;
        lens.isOrthographic = false;
        const Mat4 turn = randomTurn(random);
        const Frustum frustum = lens.frustum(turn * Mat4::translation(random.vector(-100, 100)));
        const Vec3 ahead = turn.row(2).xyz() * -1e18f;
        EXPECT_TRUE(frustum.intersects({ahead, ahead}));
        EXPECT_FALSE(frustum.intersects({-ahead, -ahead}));
    }
}

TEST(Frustum, SeesNoEmptyOrNaNBoxAndNothingThroughABadMatrix) {
    const AABB everything{{-kEndless, -kEndless, -kEndless}, {kEndless, kEndless, kEndless}};
    for (const Frustum& frustum : {Frustum{}, Lens{}.frustum(Mat4::translation({0, 0, -5}))}) {
        EXPECT_TRUE(frustum.intersects(kUnitBox) && frustum.intersects(everything));
        EXPECT_FALSE(frustum.intersects({}));
        for (int i = 0; i < 6; ++i) EXPECT_FALSE(frustum.intersects(boxWithNaN(i)));
    }
    const Frustum bad = Lens{}.frustum(Mat4::translation({kNotANumber, 0, 0}));
    std::vector<std::uint32_t> visible(1);
    bad.cull({&everything, 1}, visible);
    EXPECT_FALSE(bad.isValid() || bad.intersects(everything) || !visible.empty());
}

}  // namespace
}  // namespace boxwood::test

#include "geometry/values.hpp"

namespace boxwood::test {
namespace {

constexpr AABB kLocal{{1, 2, 3}, {2, 4, 6}};
constexpr Mat4 kMirroredAndTurned{{{0, 0, 2, 0}, {0, 1, 0, 0}, {0.5f, 0, 0, 0}, {10, 0, 0, 1}}};
constexpr Mat4 kFlattened = Mat4::scaling({1, 0, 1});
constexpr Mat4 kCollapsed = Mat4::translation({10, 0, 0}) * Mat4::scaling({});

TEST(TransformAABB, HandlesNegativeAndZeroScale) {
    constexpr AABB kMirrored = transformAABB(kLocal, kMirroredAndTurned);
    EXPECT_EQ(kMirrored, (AABB{{11.5f, 2, 2}, {13, 4, 4}}));
    EXPECT_EQ(transformAABB(kLocal, kFlattened), (AABB{{1, 0, 3}, {2, 0, 6}}));
    EXPECT_EQ(transformAABB(kLocal, kCollapsed), (AABB{{10, 0, 0}, {10, 0, 0}}));
    EXPECT_EQ(transformAABB(kLocal, Mat4::scaling({-1, -1, -1})), (AABB{-kLocal.maximum, -kLocal.minimum}));
}

TEST(TransformAABB, LeavesTheEmptyBoxEmpty) {
    for (const Mat4& transform : {Mat4{}, kMirroredAndTurned, kFlattened, kCollapsed}) {
        const AABB box = transformAABB({}, transform);
        EXPECT_TRUE(box.isEmpty() && !box.hasNaN() && !box.intersects(kUnitBox.expanded(100)));
        EXPECT_EQ(box.merged(kUnitBox), kUnitBox);
    }
}

TEST(TransformAABB, EqualsTheBoxOfTheEightCornersExactly) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const float scale = random.magnitude(-40, 40);
        const AABB local = random.box(scale, scale * random.magnitude(-24, 1));
        Mat4 transform;
        for (int element = 0; element < 16; ++element) {
            const float size = random.oneIn(4) ? 0 : random.magnitude(-12, 12);
            if (element % 4 != 3) transform[element / 4][element % 4] = random.between(-size, size);
        }
        AABB expected;
        for (const Vec3 corner : local.corners()) expected = expected.merged(transform.transformPoint(corner));
        ASSERT_EQ(transformAABB(local, transform), expected) << i;
    }
}

TEST(TransformAABB, ShowsANaNInEitherArgument) {
    for (const Mat4& transform : {Mat4{}, kCollapsed})
        for (int i = 0; i < 6; ++i) EXPECT_TRUE(transformAABB(boxWithNaN(i), transform).hasNaN());
    for (int i = 0; i < 12; ++i) {
        Mat4 transform;
        transform[i / 3][i % 3] = kNotANumber;
        EXPECT_TRUE(transformAABB({{0, 0, 0}, {0, 0, 0}}, transform).hasNaN());
    }
}

}  // namespace
}  // namespace boxwood::test

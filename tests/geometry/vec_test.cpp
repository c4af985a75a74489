// Vectors and matrices.
#include "geometry/values.hpp"

namespace boxwood::test {
namespace {

static_assert(Vec3{1, 2, 3} + Vec3{4, 5, 6} == Vec3{5, 7, 9} && Vec3{1, 2, 3} - Vec3{3, 2, 1} == -Vec3{2, 0, -2});
static_assert(Vec3{1, 2, 3} * Vec3{4, 5, 6} == Vec3{4, 10, 18} && 2 * Vec3{1, 2, 3} / 4 == Vec3{0.5f, 1, 1.5f});
static_assert(((((Vec3{1, 2, 3} += {1, 1, 1}) -= {0, 1, 0}) *= 3) /= 2) == Vec3{3, 3, 6});
static_assert(2 * (Vec4{1, 2, 3, 4} + Vec4{1, 1, 1, 1}) / 4 - Vec4{1, 1, 1, 1} == -Vec4{0, -0.5f, -1, -1.5f});
static_assert(Vec3{1, 2, 3}[2] == 3 && Vec4{1, 2, 3, 4}[3] == 4 && Vec4{1, 2, 3, 4}.xyz() == Vec3{1, 2, 3});
static_assert(dot(Vec3{1, 2, 3}, Vec3{4, 5, 6}) == 32 && cross({1, 2, 3}, {4, 5, 6}) == Vec3{-3, 6, -3});
static_assert(componentMin({1, 5, 3}, {4, 2, 6}) == Vec3{1, 2, 3});
static_assert(componentMax({1, 5, 3}, {4, 2, 6}) == Vec3{4, 5, 6});
static_assert((Mat4::translation({1, 2, 3}) * Mat4::scaling({2, 2, 2})).transformPoint({1, 1, 1}) == Vec3{3, 4, 5});
static_assert(Mat4::translation({1, 2, 3}).transformDirection({1, 1, 1}) == Vec3{1, 1, 1});
static_assert(Mat4::translation({1, 2, 3}).row(1) == Vec4{0, 1, 0, 2} && Mat4{}.isAffine() && isFinite(Mat4{}));
static_assert(sizeof(Vec3) == 12 && sizeof(Mat4) == 64 && sizeof(AABB) == 24);

TEST(Vec3, DotProductIsRoundedOnlyOnce) {
    EXPECT_EQ(dot(Vec3{1e8f, 1, -1e8f}, Vec3{1, 1, 1}), 1);
    EXPECT_EQ(dot(Vec3{4097, 4096, 0}, Vec3{4097, -4098, 0}), 1);
}

TEST(Vec3, LengthNeitherOverflowsNorUnderflows) {
    for (const float scale : {0x1p-140f, 1.0f, 0x1p120f}) EXPECT_EQ(length(Vec3{2, -3, 6} * scale), 7 * scale);
}

TEST(Vec3, NormalizesAtAnySize) {
    for (const float size : {std::numeric_limits<float>::denorm_min(), 1e-42f, 1.0f, kLargestFloat})
        EXPECT_TRUE(isNear(normalize({size, -size, 0}), {0.7071068f, -0.7071068f, 0}, 1e-7f)) << size;
    EXPECT_EQ(normalize({0, 0, -49}), (Vec3{0, 0, -1}));
    EXPECT_EQ(normalize({}), Vec3{});
}

TEST(Vec3, TellsNaNFromInfinityOnEachAxis) {
    for (int k = 0; k < 3; ++k) {
        Vec3 v;
        v[k] = -kLargestFloat;
        EXPECT_TRUE(isFinite(v) && !hasNaN(v));
        v[k] = -kEndless;
        EXPECT_TRUE(!isFinite(v) && !hasNaN(v));
        v[k] = kNotANumber;
        EXPECT_TRUE(!isFinite(v) && hasNaN(v));
    }
}

TEST(Mat4, TurnsRightHandedAboutAnAxisOfAnyLength) {
    for (const float size : {1e-30f, 1.0f, 1e30f})
        EXPECT_TRUE(isNear(Mat4::rotation({0, 0, size}, 1.5707964f).transformPoint({1, 0, 5}), {0, 1, 5}));
    EXPECT_EQ(Mat4::rotation({}, 1), Mat4{});
    EXPECT_EQ(Mat4::fromQuaternion({}), Mat4{});
    EXPECT_EQ(Mat4::fromQuaternion({0, 3, 0, 3}).transformPoint({1, 2, 3}), (Vec3{3, 2, -1}));
}

TEST(Mat4, RotationAgreesWithTheSineOfTheCLibrary) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        const float scale = random.magnitude(-20, 20), angle = scale * random.between(-8, 8);
        const Vec4 turned = Mat4::rotation({0, 0, 1}, angle)[0];
        const double cosine = std::cos(double(angle)), sine = std::sin(double(angle));
        // Half of a float's last place, and what reducing the angle by a rounded pi costs.
        const double drift = 1e-15 + 1e-16 * std::abs(angle);
        ASSERT_NEAR(turned.x, cosine, 0x1p-24 * std::abs(cosine) + drift) << angle;
        ASSERT_NEAR(turned.y, sine, 0x1p-24 * std::abs(sine) + drift) << angle;
    }
    EXPECT_EQ(Mat4::rotation({1, 2, 3}, 0), Mat4{});
    EXPECT_NEAR(length(Mat4::rotation({1, 2, 3}, kLargestFloat)[0].xyz()), 1, 1e-6);
    EXPECT_FALSE(isFinite(Mat4::rotation({1, 2, 3}, kEndless)) || isFinite(Mat4::rotation({1, 2, 3}, kNotANumber)));
}

TEST(Mat4, IsNotFiniteIfAnyElementIsNot) {
    for (int i = 0; i < 16; ++i) {
        Mat4 m;
        m[i / 4][i % 4] = i % 2 == 0 ? kNotANumber : kEndless;
        EXPECT_FALSE(isFinite(m)) << i;
    }
}

TEST(Mat4, ConvertsToAndFromPlainArrays) {
    const float values[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    const Mat4 m = Mat4::fromColumnMajor(values);
    EXPECT_EQ(m[3].xyz(), (Vec3{13, 14, 15}));
    float back[16] = {};
    m.toColumnMajor(back);
    EXPECT_TRUE(std::equal(values, values + 16, back));
    EXPECT_EQ((Vec3::from(values).as<std::array<float, 3>>()), (std::array<float, 3>{1, 2, 3}));
}

#ifdef __GNUC__
TEST(Mat4, ConvertsToAndFromAStructOfVectorColumnsAsApplesIs) {
    using Float4 = float __attribute__((vector_size(16)));
    struct Float4x4 {
        Float4 columns[4];
    };
    const Mat4 m = Mat4::translation({1, 2, 3}) * Mat4::rotation({1, 2, 3}, 1);
    EXPECT_EQ(m.as<Float4x4>().columns[3][1], 2);
    EXPECT_EQ(Mat4::from(m.as<Float4x4>()), m);
    EXPECT_EQ(Vec4::from(m[1].as<Float4>()), m[1]);
}
#endif

}  // namespace
}  // namespace boxwood::test

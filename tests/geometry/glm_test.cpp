// Conversions and conventions, against the real GLM.
#include "geometry/values.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace boxwood::test {
namespace {

TEST(Glm, VectorsConvertBothWays) {
    EXPECT_EQ(Vec3::from(glm::vec3(1, 2, 3)), (Vec3{1, 2, 3}));
    EXPECT_EQ(Vec3::from(glm::dvec3(1, 2, 3)), (Vec3{1, 2, 3}));
    EXPECT_EQ(Vec4::from(glm::vec4(1, 2, 3, 4)), (Vec4{1, 2, 3, 4}));
    EXPECT_EQ((Vec3{1, 2, 3}.as<glm::vec3>()), glm::vec3(1, 2, 3));
    EXPECT_EQ((Vec4{1, 2, 3, 4}.as<glm::vec4>()), glm::vec4(1, 2, 3, 4));
}

TEST(Glm, MatricesConvertBothWaysAndMeanTheSame) {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const Vec3 shift = random.vector(-2, 2), axis = random.vector(-1, 1), scale = random.vector(-2, 2);
        const Vec3 point = random.vector(-1, 1);
        const float angle = random.between(-7, 7);
        const glm::mat4 theirs =
            glm::scale(glm::rotate(glm::translate(glm::mat4(1), shift.as<glm::vec3>()), angle, axis.as<glm::vec3>()),
                       scale.as<glm::vec3>());
        const Mat4 ours = Mat4::translation(shift) * Mat4::rotation(axis, angle) * Mat4::scaling(scale);
        const Vec3 expected = Vec3::from(theirs * glm::vec4(point.as<glm::vec3>(), 1));
        EXPECT_TRUE(isNear(ours.transformPoint(point), expected));
        EXPECT_TRUE(isNear(Mat4::from(theirs).transformPoint(point), expected));
        EXPECT_EQ(Mat4::from(theirs).as<glm::mat4>(), theirs);

        const glm::quat turn = glm::angleAxis(angle, glm::normalize(axis.as<glm::vec3>()));
        EXPECT_TRUE(isNear(Mat4::fromQuaternion({turn.x, turn.y, turn.z, turn.w}).transformPoint(point),
                           Vec3::from(turn * point.as<glm::vec3>())));
    }
}

TEST(Glm, TheInverseOfAnAffineMatrixIsAffineDespiteItsRounding) {
    Random random(2);
    int rounded = 0;
    for (int i = 0; i < 1000; ++i) {
        const Mat4 parent = Mat4::translation(random.vector(-1000, 1000)) *
                            Mat4::rotation(random.vector(-1, 1), random.between(-7, 7)) *
                            Mat4::scaling(random.vector(0.01f, 10));
        const Mat4 inverse = Mat4::from(glm::inverse(parent.as<glm::mat4>()));
        rounded += inverse[3].w != 1;
        ASSERT_TRUE(inverse.isAffine());
    }
    EXPECT_GT(rounded, 0);
    EXPECT_FALSE(Mat4::from(glm::mat4(1) * 1.001f).isAffine());
}

TEST(Glm, VerticesAreBoundedWhereTheyLie) {
    const std::vector<glm::vec3> vertices{{1, 5, 3}, {4, 2, 6}, {2, 2, -1}};
    EXPECT_EQ(AABB::fromVertices(vertices.data(), vertices.size(), sizeof(glm::vec3)), (AABB{{1, 2, -1}, {4, 5, 6}}));
}

TEST(Glm, CamerasOfEitherHandAndDepthRangeCull) {
    const glm::vec3 eye(10, 0, 0), at(20, 0, 0), up(0, 1, 0);
    const glm::mat4 right = glm::lookAtRH(eye, at, up), left = glm::lookAtLH(eye, at, up);
    const std::pair<glm::mat4, ClipDepth> cameras[] = {
        {glm::perspectiveRH_ZO(1.0f, 1.0f, 1.0f, 16.0f) * right, ClipDepth::ZeroToOne},
        {glm::perspectiveRH_ZO(1.0f, 1.0f, 16.0f, 1.0f) * right, ClipDepth::ZeroToOne},
        {glm::perspectiveLH_NO(1.0f, 1.0f, 1.0f, 16.0f) * left, ClipDepth::MinusOneToOne},
        {glm::orthoRH_NO(-2.0f, 2.0f, -2.0f, 2.0f, 1.0f, 16.0f) * right, ClipDepth::MinusOneToOne}};
    for (const auto& [matrix, depth] : cameras) {
        const Frustum frustum = Frustum::fromViewProjection(Mat4::from(matrix), depth);
        const auto sees = [&](Vec3 point) { return frustum.intersects({point, point}); };
        EXPECT_TRUE(sees({11.01f, 0, 0}) && sees({25.99f, 1, 1}));
        EXPECT_FALSE(sees({10.99f, 0, 0}) || sees({26.01f, 0, 0}) || sees({14, 3, 0}) || sees({14, 0, -3}));
    }
}

}  // namespace
}  // namespace boxwood::test

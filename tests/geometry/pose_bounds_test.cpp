#include <boxwood/geometry/pose_bounds.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace boxwood {
namespace {

struct PosedRig {
    std::vector<Vec3> positions;
    std::vector<JointWeight> weights;
    std::vector<std::vector<Vec3>> targets;
    std::vector<Mat4> joints;
    std::vector<float> morphWeights;

    std::optional<PoseBounds> bounds() const {
        const std::vector<std::span<const Vec3>> spans(targets.begin(), targets.end());
        return PoseBounds::fromMesh({positions, joints.size(), weights, spans});
    }

    AABB posedBox() const { return bounds().value().posed(joints, morphWeights); }

    /// As a shader would, in floats. Some blend the matrices and some the points, and some normalise the weights.
    Vec3 posedVertex(std::uint32_t vertex, bool blendMatrices, bool normalise) const {
        const auto apply = [](const Mat4& m, Vec3 p) {
            return m[0].xyz() * p.x + m[1].xyz() * p.y + m[2].xyz() * p.z + m[3].xyz();
        };
        Vec3 morphed = positions[vertex];
        for (std::size_t i = 0; i < targets.size(); ++i) morphed += targets[i][vertex] * morphWeights[i];

        float sum = 0;
        for (const JointWeight& pull : weights) sum += pull.vertex == vertex ? pull.weight : 0;
        if (sum == 0) return morphed;
        Vec3 point;
        Mat4 matrix = Mat4::scaling({});
        for (const JointWeight& pull : weights) {
            if (pull.vertex != vertex) continue;
            const float weight = normalise ? pull.weight / sum : pull.weight;
            point += apply(joints[pull.joint], morphed) * weight;
            for (int column = 0; column < 4; ++column)
                matrix[column] = matrix[column] + joints[pull.joint][column] * weight;
        }
        return blendMatrices ? apply(matrix, morphed) : point;
    }
};

/// An arm of two joints, bent at the elbow and carried 8 units away.
PosedRig bentArm() {
    const Mat4 root = Mat4::translation({8, 0, 0});
    const Mat4 elbow =
        Mat4::translation({0, 1, 0}) * Mat4::fromQuaternion({0, 0, 1, 1}) * Mat4::translation({0, -1, 0});
    return {{{0, 0, 0}, {0, 2, 0}, {0.5f, 1, 0.25f}},
            {{0, 0, 1}, {1, 1, 1}, {2, 0, 0.5f}, {2, 1, 0.5f}},
            {},
            {root, root * elbow},
            {}};
}

/// Few vertices, so that each often lies on the face of a box, where rounding decides.
PosedRig randomRig(std::mt19937& random) {
    const auto below = [&](std::uint32_t limit) { return std::uint32_t(random() % limit); };
    const auto within = [&](float size) { return std::uniform_real_distribution<float>(-size, size)(random); };
    const auto vector = [&](float size) { return Vec3{within(size), within(size), within(size)}; };
    const float size = std::pow(10.0f, within(4)), distance = size * std::pow(10.0f, within(5));
    const float weightError = below(2) ? 0 : 0.2f;

    PosedRig rig;
    rig.joints.resize(1 + below(5));
    for (Mat4& joint : rig.joints)
        joint = Mat4::translation(vector(distance)) * Mat4::rotation(vector(1), within(4)) * Mat4::scaling(vector(2));
    if (below(2)) rig.joints.assign(rig.joints.size(), Mat4(rig.joints[0]));
    rig.positions.resize(1 + below(6));
    for (std::uint32_t vertex = 0; vertex < rig.positions.size(); ++vertex) {
        rig.positions[vertex] = vector(size);
        const std::uint32_t pulls = below(9);
        for (std::uint32_t i = 0; i < pulls; ++i)
            rig.weights.push_back(
                {vertex, below(std::uint32_t(rig.joints.size())), (1 + within(weightError)) / float(pulls)});
    }
    rig.targets.assign(below(5), rig.positions);
    for (std::vector<Vec3>& target : rig.targets) {
        for (Vec3& offset : target) offset = below(3) ? vector(size) : Vec3{};
        rig.morphWeights.push_back(below(4) ? within(2) : 0);
    }
    return rig;
}

void expectJustRound(const AABB& box, const AABB& exact) {
    EXPECT_TRUE(box.contains(exact));
    EXPECT_TRUE(exact.expanded(1e-4f).contains(box));
}

TEST(PoseBounds, FollowsAMeshOutOfItsBindPoseBox) {
    const PosedRig arm = bentArm();
    EXPECT_EQ(arm.posedVertex(2, false, false), (Vec3{8.25f, 1.25f, 0.25f}));
    EXPECT_TRUE(arm.posedBox().contains(AABB{{7, 0, 0}, {8.25f, 1.25f, 0.25f}}));
    expectJustRound(arm.posedBox(), {{7, 0, 0}, {8.5f, 1.5f, 0.25f}});
}

TEST(PoseBounds, ContainsEveryVertexHoweverItIsSkinned) {
    std::mt19937 random(4);
    for (int round = 0; round < 5000; ++round) {
        const PosedRig rig = randomRig(random);
        const AABB box = rig.posedBox();
        ASSERT_TRUE(box.isValid()) << "round " << round;
        for (std::uint32_t vertex = 0; vertex < rig.positions.size(); ++vertex)
            for (int way = 0; way < 4; ++way)
                ASSERT_TRUE(box.contains(rig.posedVertex(vertex, way & 1, way & 2)))
                    << "round " << round << ", way " << way;
    }
}

TEST(PoseBounds, NegativeMorphWeightsMoveTheBoxTheOtherWay) {
    PosedRig rig{{{0, 0, 0}, {1, 1, 1}}, {}, {{{1, 0, 0}, {1, 0, 0}}}, {}, {-3}};
    expectJustRound(rig.posedBox(), {{-3, 0, 0}, {-2, 1, 1}});
    rig.morphWeights.clear();
    EXPECT_EQ(rig.posedBox(), (AABB{{0, 0, 0}, {1, 1, 1}}));
}

TEST(PoseBounds, AJointThatPullsNothingAddsNothing) {
    PosedRig arm = bentArm();
    const AABB before = arm.posedBox();
    arm.joints.push_back(Mat4::translation({100, 0, 0}));
    arm.weights.push_back({0, 2, 0});
    EXPECT_EQ(arm.posedBox(), before);
}

TEST(PoseBounds, RefusesABadMesh) {
    for (const JointWeight bad : {JointWeight{3, 0, 1}, {0, 2, 1}, {0, 0, -1}, {0, 0, NAN}, {0, 0, INFINITY}}) {
        PosedRig arm = bentArm();
        arm.weights.push_back(bad);
        EXPECT_FALSE(arm.bounds());
    }
    PosedRig arm = bentArm();
    arm.targets = {{Vec3{}}};
    EXPECT_FALSE(arm.bounds());
    arm.targets = {{Vec3{}, Vec3{}, {NAN, 0, 0}}};
    EXPECT_FALSE(arm.bounds());
}

TEST(PoseBounds, ABadPoseGivesNoValidBox) {
    PosedRig arm = bentArm();
    EXPECT_TRUE(arm.bounds()->posed(std::span(arm.joints).first(1)).isEmpty());
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
        arm.joints[1][3].x = bad;
        EXPECT_FALSE(arm.posedBox().isValid());
    }
    EXPECT_TRUE(PoseBounds{}.posed({}).isEmpty());
}

}  // namespace
}  // namespace boxwood

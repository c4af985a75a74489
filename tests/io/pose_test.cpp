#include "io/gltf_test_file.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace boxwood::io {
namespace {

class Animation : public GltfTest {
protected:
    /// In two seconds, "bend" turns an arm's elbow by 90 degrees and carries it 8 along x, and "swell" morphs its tip
    /// 4 along z. A flag hangs from the elbow. The weights of the middle vertex sum to 0.5.
    std::filesystem::path writeArm(const std::string& flagName = "flag") {
        const float half = std::sqrt(0.5f);
        addFloats("VEC3", 3, {0, 0, 0, 0, 2, 0, 0.5f, 1, 0.25f});
        addJointIndices({0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0});
        addFloats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 0.25f, 0.25f, 0, 0});
        addFloats("MAT4", 2,
                  {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
        addFloats("SCALAR", 2, {0, 2});
        addFloats("VEC3", 2, {0, 0, 0, 8, 0, 0});
        addFloats("VEC4", 2, {0, 0, 0, 1, 0, 0, half, half});
        addFloats("VEC3", 3, {0, 0, 0, 0, 0, 4, 0, 0, 0});
        addFloats("SCALAR", 2, {0, 1});
        return writeGltf(R"("scenes": [{"nodes": [0, 1]}],
            "nodes": [{"name": "arm", "mesh": 0, "skin": 0, "translation": [100, 0, 0]}, {"name": "root", "children": [2]},
                      {"name": "elbow", "translation": [0, 1, 0], "children": [3]}, {"name": ")" +
                         flagName + R"(", "mesh": 1}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}, "targets": [{"POSITION": 7}]}]},
                       {"primitives": [{"attributes": {"POSITION": 0}}]}],
            "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
            "animations": [{"name": "bend", "samplers": [{"input": 4, "output": 5}, {"input": 4, "output": 6}],
                            "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}},
                                         {"sampler": 1, "target": {"node": 2, "path": "rotation"}}]},
                           {"name": "swell", "samplers": [{"input": 4, "output": 8}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}])");
    }

    static AABB boxOf(std::size_t collider, const std::filesystem::path& file, const LoadOptions& options) {
        return loadScene(file, options).colliders.at(collider).collider.worldAABB;
    }
};

TEST_F(Animation, ASkinnedBoxFollowsItsJointsAndNotItsNode) {
    const auto file = writeArm();
    expectNearBox(boxOf(0, file, {}), {{0, 0, 0}, {0.5f, 2, 0.25f}});
    expectNearBox(boxOf(0, file, {.animation = "bend", .time = 2}), {{7, 0, 0}, {8.5f, 1.5f, 0.25f}});
    expectNearBox(boxOf(0, file, {.tight = true, .animation = "bend", .time = 2}), {{7, 0, 0}, {8.25f, 1.25f, 0.25f}});
}

TEST_F(Animation, ARigidPartTurnsAtASteadyRateAndRepeats) {
    Scene scene = loadScene(writeArm(), {.time = 0});
    for (const double seconds : {0.5, 4.5, -1.5}) {
        poseScene(scene, seconds);
        const Vec3 tip = scene.colliders.at(1).transform.transformPoint({0, 2, 0});
        const Vec3 expected{2 - 2 * 0.3826834f, 1 + 2 * 0.9238795f, 0};
        expectNearBox({tip, tip}, {expected, expected});
    }
}

TEST_F(Animation, AMorphedBoxFollowsItsWeights) {
    const auto file = writeArm();
    expectNearBox(boxOf(0, file, {.animation = "swell", .time = 1}), {{0, 0, 0}, {0.5f, 2, 2.25f}});
    expectNearBox(boxOf(0, file, {.tight = true, .animation = "1", .time = 1}), {{0, 0, 0}, {0.5f, 2, 2}});
}

TEST_F(Animation, StepKeysHoldUntilTheNextKey) {
    addFloats("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
    addFloats("SCALAR", 3, {0, 1, 2});
    addFloats("VEC3", 3, {1, 1, 1, 3, 3, 3, 5, 5, 5});
    const auto file = writeGltf(R"("scenes": [{"nodes": [0, 1]}], "nodes": [{"mesh": 0, "name": "a"}, {"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"samplers": [{"input": 1, "output": 2, "interpolation": "STEP"}, {"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}},
                                     {"sampler": 1, "target": {"node": 1, "path": "translation"}},
                                     {"sampler": 0, "target": {"node": 1, "path": "scale"}}]}])");
    EXPECT_EQ(boxOf(0, file, {.time = 0.75}), (AABB{{1, 1, 1}, {2, 2, 1}}));
    EXPECT_EQ(boxOf(0, file, {.time = 1}), (AABB{{3, 3, 3}, {4, 4, 3}}));
    EXPECT_EQ(boxOf(0, file, {.time = 2}), (AABB{{5, 5, 5}, {6, 6, 5}}));
    EXPECT_EQ(boxOf(1, file, {.time = 1.5}), (AABB{{4, 4, 4}, {7, 7, 4}}));
}

TEST_F(Animation, TheOptionOverridesASceneWhereTheModelHasTheClip) {
    writeArm();
    write("still.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const auto file =
        write("a.json", R"({"colliders": [{"model": "model.gltf", "animation": 1}, {"model": "still.obj"}]})");
    EXPECT_EQ(loadScene(file).instances[0].clip, 1U);
    const Scene scene = loadScene(file, {.animation = "bend"});
    EXPECT_EQ(scene.instances[0].clip, 0U);
    EXPECT_FALSE(scene.instances[1].clip);
    EXPECT_EQ(errorOf(file, {.animation = "run"}), R"(a.json: no model in the scene has the animation "run")");
}

TEST_F(Animation, AnUnknownClipListsTheKnownOnes) {
    EXPECT_EQ(errorOf(writeArm(), {.animation = "run"}),
              R"(model.gltf: there is no animation "run"; the model has "bend" (0), "swell" (1))");
}

TEST_F(Animation, NodesOfOneNameAreToldApart) {
    const Scene scene = loadScene(writeArm("elbow"), {.tight = true, .animation = "bend", .time = 2});
    expectNearBox(scene.colliders.at(0).collider.worldAABB, {{7, 0, 0}, {8.25f, 1.25f, 0.25f}});
    EXPECT_EQ(scene.colliders.at(1).name, "elbow");
}

/// Plays the first clip, and checks each part's box against its posed vertices. Gives the most that the top moves.
float expectBoxesHoldTheirVertices(const std::filesystem::path& file) {
    Scene loose = loadScene(file, {.time = 0}), tight = loadScene(file, {.tight = true, .time = 0});
    const float top = tight.bounds().maximum.y;
    float moved = 0;
    for (int step = 0; step <= 12; ++step) {
        const double seconds = loose.instances[0].model->clips.at(0).duration * step / 12;
        poseScene(loose, seconds);
        poseScene(tight, seconds);
        for (std::size_t i = 0; i < loose.colliders.size(); ++i)
            EXPECT_TRUE(loose.colliders[i].collider.worldAABB.contains(tight.colliders[i].collider.worldAABB))
                << file << seconds;
        moved = std::max(moved, std::abs(tight.bounds().maximum.y - top));
    }
    return moved;
}

TEST_F(Animation, TheDragonflyFlapsInsideItsBox) {
    EXPECT_GT(expectBoxesHoldTheirVertices(inSource("assets/dragonfly.gltf")), 0.5f);
}

}  // namespace
}  // namespace boxwood::io

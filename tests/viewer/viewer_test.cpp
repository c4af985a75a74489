#include "viewer/viewer.hpp"

#include "command/command_test.hpp"

namespace boxwood::app {
namespace {

class ViewerTest : public CommandTest {
protected:
    static Viewer viewerOf(const std::filesystem::path& file) { return {io::loadScene(file), {}, 1}; }

    /// Long enough for a change to a file to be noticed.
    static void waitASecond(Viewer& viewer) {
        for (int i = 0; i < 4; ++i) viewer.advance({}, 0.25);
    }

    static std::string clickAt(Viewer& viewer, float x, float y) {
        viewer.advance({.click = Controls::Click{x, y}}, 0);
        return viewer.selected ? viewer.simulation().nameOf(viewer.selected) : "nothing";
    }

    /// The camera's collider faces a crate, which is inside a trigger.
    std::filesystem::path corridor() const {
        return write("corridor.json", R"({"camera": {"position": [0, 0, 5], "target": [0, 0, 0], "collider": "me"},
            "colliders": [{"name": "me", "extents": [0.5, 0.5, 0.5]},
                {"name": "crate", "extents": [1, 1, 1], "static": true, "layers": "default"},
                {"name": "alarm", "extents": [2, 2, 2], "static": true, "trigger": true, "layers": "trigger"}]})");
    }
};

TEST_F(ViewerTest, TheCamerasColliderFollowsTheEyeAlsoWhilePaused) {
    Viewer viewer = viewerOf(corridor());
    viewer.isPaused = true;
    viewer.speed = 10;
    EXPECT_TRUE(viewer.world().pairs().empty());
    for (const std::size_t pairs : {0U, 0U, 1U, 2U}) {
        viewer.advance({.move = {0, 0, 1}}, 0.1);
        EXPECT_EQ(viewer.world().pairs().size(), pairs);
    }
    EXPECT_NEAR(viewer.camera.position().z, 1, 1e-5);
    EXPECT_EQ(viewer.stepCount(), 0U);
}

TEST_F(ViewerTest, ClicksGoThroughNestedCollidersOfTheLayersShown) {
    Viewer viewer = viewerOf(corridor());
    for (const char* name : {"#2 alarm", "#1 crate", "nothing", "#2 alarm"}) EXPECT_EQ(clickAt(viewer, 0, 0), name);
    viewer.look.layerMask = kLayerDefault;
    EXPECT_EQ(clickAt(viewer, 0, 0), "#1 crate");
    EXPECT_EQ(clickAt(viewer, 0.9f, 0), "nothing");
}

TEST_F(ViewerTest, AClipMovesItsBoxesOnlyWhileTimeRuns) {
    Viewer viewer = viewerOf(io::inSource("assets/dragonfly.gltf"));
    const auto boundsAfter = [&](std::size_t steps) {
        const io::LoadOptions options{.time = double(steps) * kStepSeconds};
        return io::loadScene(io::inSource("assets/dragonfly.gltf"), options).bounds();
    };
    viewer.advance({.actions = {Action::Step, Action::Step}}, 1);
    waitASecond(viewer);
    EXPECT_EQ(viewer.stepCount(), 2U);
    io::expectNearBox(viewer.bounds(), boundsAfter(2));
    EXPECT_NE(boundsAfter(2), boundsAfter(0));

    viewer.advance({.actions = {Action::SwitchPause}}, 0.02);
    EXPECT_EQ(viewer.stepCount(), 3U);
    io::expectNearBox(viewer.bounds(), boundsAfter(3));

    viewer.edit().play(0, {});
    waitASecond(viewer);
    io::expectNearBox(viewer.bounds(), io::loadScene(io::inSource("assets/dragonfly.gltf")).bounds());
}

TEST_F(ViewerTest, AChangedFileIsReadAgainAndABrokenOneLeavesTheScene) {
    Viewer viewer = viewerOf(corridor());
    viewer.advance({.move = {1, 0, 0}}, 0.1);
    const Vec3 eye = viewer.camera.position();
    const std::uint64_t revision = viewer.revision();
    waitASecond(viewer);
    EXPECT_EQ(viewer.revision(), revision);

    write("corridor.json", "{\"colliders\": [");
    waitASecond(viewer);
    EXPECT_THAT(viewer.problem(), testing::HasSubstr("corridor.json:1"));
    std::filesystem::remove(pathOf("corridor.json"));
    waitASecond(viewer);
    EXPECT_EQ(viewer.world().size(), 3U);

    write("corridor.json", R"({"colliders": [{"model": "part.obj"}]})");
    write("part.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    waitASecond(viewer);
    EXPECT_EQ(viewer.problem(), "");
    EXPECT_EQ(viewer.bounds(), (AABB{{0, 0, 0}, {1, 1, 0}}));

    write("part.obj", "v 0 0 0\nv 10 0 0\nv 0 1 0\nf 1 2 3\n");
    waitASecond(viewer);
    EXPECT_EQ(viewer.bounds().maximum.x, 10);
    EXPECT_EQ(viewer.camera.position(), eye);
}

TEST_F(ViewerTest, AReloadMovesTheCameraOnlyIfTheFilesOwnChanged) {
    Viewer viewer = viewerOf(corridor());
    viewer.advance({.move = {0, 1, 0}}, 0.1);
    viewer.perform(Action::Reload);
    EXPECT_GT(viewer.camera.position().y, 0);
    write("corridor.json", R"({"camera": {"position": [7, 0, 5], "target": [0, 0, 0]}, "colliders": []})");
    viewer.perform(Action::Reload);
    EXPECT_EQ(viewer.camera.position(), (Vec3{7, 0, 5}));
}

TEST_F(ViewerTest, ThePrintedCameraReadsBackFromASceneFile) {
    Viewer viewer = viewerOf(corridor());
    viewer.advance({.move = {1, 1, 0}, .lookRight = 0.3f, .lookUp = -0.1f}, 0.1);
    const Viewer again = viewerOf(write("again.json", "{" + viewer.cameraJson() + R"(, "colliders": []})"));
    EXPECT_EQ(again.camera.position(), viewer.camera.position());
    EXPECT_LT(length(again.camera.forward() - viewer.camera.forward()), 1e-5);
}

TEST_F(ViewerTest, EveryBenchmarkSceneOpensAndMoves) {
    Viewer viewer = viewerOf(corridor());
    const auto boxes = [&] {
        std::vector<AABB> all;
        viewer.world().forEach([&](ColliderId, const BoxCollider& collider) { all.push_back(collider.worldAABB); });
        return all;
    };
    for (const std::string& name : benchSceneNames()) {
        viewer.open(BenchChoice{name, 1});
        viewer.open(BenchChoice{name, 300});
        const std::vector<AABB> before = boxes();
        viewer.advance({.actions = {Action::Step, Action::Step}}, 0);
        EXPECT_EQ(viewer.world().size(), 300U) << name;
        EXPECT_FALSE(boxes() == before) << name;
    }
    viewer.open(viewer.file());
    EXPECT_EQ(viewer.title(), "corridor.json");
}

TEST_F(ViewerTest, NamesCannotSteerTheTerminalOrTheTitle) {
    Viewer viewer = viewerOf(write("\x1b[2J%n##<b>.json", R"({"colliders": [
        {"name": "\"%s\"\n\u001b[2J##\u202e", "extents": [1, 1, 1]}]})"));
    EXPECT_EQ(viewer.title(), R"(\u001b[2J%n##<b>.json)");
    EXPECT_EQ(clickAt(viewer, 0, 0), R"(#0 "%s"\n\u001b[2J##\u202e)");
    viewer.open(pathOf("\x1b]0;none\a.json"));
    EXPECT_THAT(viewer.problem(), testing::HasSubstr(R"(\u001b]0;none\u0007.json)"));
}

TEST_F(ViewerTest, TooManyPairsPauseTheViewerAndFailAPicture) {
    std::string flood = R"({"colliders": [{"extents": [1, 1, 1], "body": true})";
    for (std::size_t count = 1; count * count < 3 * kMaxPairs; ++count) flood += R"(,{"extents": [1, 1, 1]})";
    const auto file = write("flood.json", flood + "]}");
    Viewer viewer = viewerOf(file);
    waitASecond(viewer);
    EXPECT_THAT(viewer.problem(), testing::HasSubstr("too many boxes touch"));
    EXPECT_EQ(viewer.stepCount(), 0U);
    expectFailure({"render", file.string(), "-o", pathOf("out.png").string()}, 1, " pairs");
}

TEST_F(ViewerTest, BadUsageAndBadFilesAreRefusedBeforeAWindowOpens) {
    expectFailure({"view"}, 2, "give a FILE or --bench");
    expectFailure({"view", "--bench", "swarms"}, 2, "swarms");
    expectFailure({"view", "--bench", "swarm", "--count", "0"}, 2, "--count");
    expectFailure({"view", "--bench", "swarm", room()}, 2, "excludes");
    expectFailure({"view", pathOf("none.json").string()}, 1, "none.json");
}

}  // namespace
}  // namespace boxwood::app

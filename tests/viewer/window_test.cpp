#include "viewer/window_suite.hpp"

namespace boxwood::app {
namespace {

struct Layout {
    std::string name;
    /// The letters for forward, left, back, right, up and down.
    std::string letters;
    std::string help;
};

void PrintTo(const Layout& layout, std::ostream* out) {
    *out << layout.name;
}

class DemoWindow : public WindowTest, public testing::WithParamInterface<Layout> {
protected:
    /// The demo, with the camera just in front of the first obstacle and facing it, along +z.
    void openDemo() {
        std::filesystem::copy(io::inSource("assets/dragonfly.gltf"), pathOf("dragonfly.gltf"));
        std::string demo = contentsOf(io::inSource("assets/demo.json"));
        const std::size_t from = demo.find("\"position\""), to = demo.find("\"collider\"");
        demo.replace(from, to - from, R"("position": [0, 5, 8.49], "target": [0, 5, 12], )");
        runTool({"setxkbmap", GetParam().name});
        openWindow(write("demo.json", demo));
        tap("h");
    }

    static std::string letter(std::size_t i) { return GetParam().letters.substr(i, 1); }
};

INSTANTIATE_TEST_SUITE_P(Xvfb, DemoWindow,
                         testing::Values(Layout{"us", "wasdqe", "W A S D +forward[^\n]*\nQ E +up, down"},
                                         Layout{"fr", "zqsdae", "Z Q S D +forward[^\n]*\nA E +up, down"}),
                         testing::PrintToStringParamName());

TEST_P(DemoWindow, KeysGoByPositionAndTheHelpShowsTheirLetters) {
    ASSERT_NO_FATAL_FAILURE(openDemo());
    EXPECT_THAT(viewer->output(), testing::ContainsRegex(GetParam().help));

    const std::array<Vec3, 6> ways = {{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    Vec3 before = eye();
    for (std::size_t i = 0; i < ways.size(); ++i) {
        tap(letter(i));
        const Vec3 after = eye();
        EXPECT_GT(dot(normalize(after - before), ways[i]), 0.999f) << letter(i);
        before = after;
    }
    // This is forward on the other layout.
    tap(letter(0) == "w" ? "z" : "w");
    EXPECT_EQ(eye(), before);

    tap("Escape");
    EXPECT_EQ(viewer->wait(), 0) << viewer->output();
}

TEST_P(DemoWindow, TheCameraAndTheObstacleTurnRedAndTheLeftArrowSwitchesThemOncePerPress) {
    ASSERT_NO_FATAL_FAILURE(openDemo());
    // Of the camera's collider only the top front edge is in view, in these rows, where a distant box's edge can cover
    // a third of it. The obstacle alone reaches the lower half.
    const auto bodyHas = [](const Image& image, bool (*hue)(Pixel)) {
        return countPixels(image, hue, 72, 76) > kWidth / 2;
    };
    Image image = screen();
    EXPECT_TRUE(bodyHas(image, isGreen));
    EXPECT_EQ(countPixels(image, isRed), 0);

    // A tap flies further on a busy machine. The wheel slows it so that it stays in sight of the obstacle's far side.
    runTool({"xdotool", "click", "--repeat", "16", "--delay", "1", "5"});
    ASSERT_TRUE(eventually([&] {
        tap(letter(0));
        return eye().z >= 8.5f;
    }));
    SCOPED_TRACE(testing::Message() << "with the eye at z = " << eye().z);
    image = screen();
    EXPECT_TRUE(bodyHas(image, isRed));
    EXPECT_GT(countPixels(image, isRed, kHeight / 2), 300);

    // The server starts to repeat a held key after 660 ms.
    runTool({"xdotool", "keydown", "Left"});
    ASSERT_TRUE(eventually([&] { return countPixels(screenNow(), isRed) == 0; }));
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(1500);
    eventually([&] { return countPixels(screenNow(), isRed) != 0 || std::chrono::steady_clock::now() > end; });
    EXPECT_GT(std::chrono::steady_clock::now(), end) << "the boxes came back while the key was held";
    runTool({"xdotool", "keyup", "Left"});
    EXPECT_EQ(countPixels(screen(), isRed), 0);
    tap("Left");
    EXPECT_TRUE(bodyHas(screen(), isRed));
}

TEST_F(WindowTest, TheMousePicksAndTurnsAndAChangedFileShows) {
    const auto writeScene = [&](const std::string& more) {
        return write("##%n.json", R"({"camera": {"position": [0, 0, 9], "target": [0, 0, 0]},
            "colliders": [{"extents": [1, 1, 1], "position": [3, 0, 0])" +
                                      more + "}]}");
    };
    const auto isWhite = [](Pixel p) { return std::min({p.red, p.green, p.blue}) > 120; };
    ASSERT_NO_FATAL_FAILURE(openWindow(writeScene("")));
    // A new panel spends its first frame hidden, while it is measured.
    EXPECT_TRUE(eventually([&] {
        const Image panel = screen();
        int letters = 0;
        for (int y = 40; y < 55; ++y)
            for (int x = 20; x < 200; ++x) letters += isWhite(panel.at(x, y));
        return letters > 80;
    })) << "the panel shows the file's name, though ImGui would hide it after ##";
    tap("h");
    EXPECT_EQ(countPixels(screen(), isWhite), 0);
    runTool({"xdotool", "mousemove", "460", "240", "click", "1"});
    EXPECT_GT(countPixels(screen(), isWhite), 300);

    writeScene(R"(, "trigger": true)");
    EXPECT_TRUE(eventually([&] { return countPixels(screen(), isYellow) > 300; }));

    runTool({"xdotool", "mousedown", "1", "mousemove", "10", "240", "mouseup", "1"});
    EXPECT_EQ(countPixels(screen(), isYellow), 0);
}

TEST_F(WindowTest, TheUserWalksDigsAndPlaces) {
    ASSERT_NO_FATAL_FAILURE(
        openWindow(write("field.json", R"({"camera": {"position": [0.5, 2, 0.5], "target": [0.5, 0, 0.5]},
        "voxels": [{"blocks": [{"from": [-3, -2, -3], "to": [3, -2, 3], "color": "#ff0000"},
                               {"from": [-3, -1, -3], "to": [3, -1, 3], "color": "#00ff00"}]}]})")));
    const auto standsAt = [&](float ground) {
        return eventually([&] { return std::abs(eye().y - ground - 1.62f) < 1e-3f; });
    };
    tap("h");
    tap("g");
    EXPECT_TRUE(standsAt(0));
    EXPECT_GT(countPixels(screen(), isGreen), kWidth * kHeight * 9 / 10);
    runTool({"xdotool", "mousemove", "320", "240", "click", "1"});
    EXPECT_TRUE(standsAt(-1));
    EXPECT_GT(countPixels(screen(), isRed), 10'000);

    // In flight, no walker is in the block's way.
    tap("g");
    EXPECT_LT(countPixels(screen(), isRed), kWidth * kHeight / 2);
    runTool({"xdotool", "click", "3"});
    EXPECT_GT(countPixels(screen(), isRed), kWidth * kHeight * 9 / 10);
}

TEST_F(WindowTest, WithNoDisplayTheViewerSaysSo) {
    const std::string demo = io::inSource("assets/demo.json").string();
    Process blind({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", BOXWOOD_COMMAND, "view", demo}, pathOf("log"));
    EXPECT_EQ(blind.wait(), 1);
    EXPECT_THAT(blind.output(), testing::HasSubstr("no window could be opened"));
}

}  // namespace
}  // namespace boxwood::app

// Runs `boxwood view` on an X server of its own, types at it, and reads the screen.
#pragma once

#include "io/test_files.hpp"
#include "viewer/hues.hpp"
#include "viewer/process.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <thread>

namespace boxwood::app {

/// False if it has not come true after a time that is long even for a busy machine.
inline bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(40);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

class WindowTest : public io::FileTest {
protected:
    static constexpr int kWidth = 640, kHeight = 480;

    void SetUp() override {
        if (Process({"which", "Xvfb", "xdotool", "setxkbmap"}, pathOf("tool.log")).wait() != 0)
            GTEST_SKIP() << "it needs Xvfb, xdotool and setxkbmap";
        // Without -noreset, the server forgets the layout when setxkbmap leaves.
        m_server = std::make_unique<Process>(
            std::vector<std::string>{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                                     size() + "x24", "-fbdir", pathOf("").string()},
            pathOf("server.log"));
        ASSERT_TRUE(eventually([&] {
            std::istringstream lines(m_server->output());
            for (std::string line; std::getline(lines, line) && !lines.eof();)
                if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) m_display = ":" + line;
            return !m_display.empty();
        })) << m_server->output();
    }

    void runTool(const std::vector<std::string>& arguments) const {
        Process tool(onDisplay(arguments), pathOf("tool.log"));
        ASSERT_EQ(tool.wait(), 0) << tool.output();
    }

    /// With no window manager, keys go to the window under the pointer.
    void openWindow(const std::filesystem::path& scene) {
        runTool({"xdotool", "mousemove", "630", "470"});
        viewer = std::make_unique<Process>(onDisplay({BOXWOOD_COMMAND, "view", scene.string(), "--size", size()}),
                                           pathOf("viewer.log"));
        ASSERT_TRUE(eventually([&] { return viewer->output().find("close\n") != std::string::npos; }))
            << viewer->output();
    }

    /// By the letter on it, and not by its place.
    void tap(const std::string& key) const { runTool({"xdotool", "key", key}); }

    /// Asks the viewer, which answers after it has dealt with all earlier input.
    Vec3 eye() const {
        const std::size_t known = viewer->output().size();
        tap("c");
        Vec3 at;
        EXPECT_TRUE(eventually([&] {
            const std::string output = viewer->output();
            const std::size_t line = output.find("\"position\"", known);
            return line != std::string::npos && output.back() == '\n' &&
                   std::sscanf(&output[line], R"("position": [%f, %f, %f)", &at.x, &at.y, &at.z) == 3;
        }));
        return at;
    }

    /// As it is after all earlier input.
    Image screen() const {
        // The second answer comes only when the first one's frame has been shown.
        eye();
        eye();
        return screenNow();
    }

    /// This presses no key, which would stop another from repeating.
    Image screenNow() const {
        // The file has a header, and ends with the pixels as blue, green, red and a spare byte.
        const std::string file = contentsOf(pathOf("Xvfb_screen0"));
        Image image(kWidth, kHeight);
        std::size_t at = file.size() - 4 * image.pixels.size();
        for (Pixel& pixel : image.pixels) {
            pixel = {std::uint8_t(file.at(at + 2)), std::uint8_t(file.at(at + 1)), std::uint8_t(file.at(at)), 255};
            at += 4;
        }
        return image;
    }

private:
    static std::string size() { return std::to_string(kWidth) + "x" + std::to_string(kHeight); }

    std::vector<std::string> onDisplay(std::vector<std::string> arguments) const {
        // Closing a window unloads the driver, whose globals then look like leaks.
        arguments.insert(arguments.begin(),
                         {"env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + m_display, "LSAN_OPTIONS=detect_leaks=0"});
        return arguments;
    }

    std::unique_ptr<Process> m_server;
    std::string m_display;

protected:
    /// Last, so that it stops before the server.
    std::unique_ptr<Process> viewer;
};

}  // namespace boxwood::app

#pragma once

#include "picture/picture_size.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace boxwood::app {

/// What happened to the window since the last frame.
struct Events {
    struct Button {
        int button = 0;
        bool isDown = false;
        float x = 0, y = 0;
    };

    /// GLFW's keys, which are places on the keyboard. A key that is held is listed once, when it goes down.
    std::vector<int> pressedKeys;
    /// Each change of a mouse button, and where the pointer was.
    std::vector<Button> buttons;
    /// From the top left, in the units of `Window::size`.
    float pointerX = 0, pointerY = 0;
    float wheel = 0;
    std::optional<std::filesystem::path> droppedFile;
};

/// A window whose OpenGL 3.3 context is current while it lives. There can be one at a time.
class Window {
public:
    /// Throws `std::runtime_error` if there is no display or no such context.
    explicit Window(PictureSize size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static void (*load(const char* function))();

    Events poll();
    bool isHeld(int key) const;
    bool isClosing() const;

    /// In the pointer's units, and in pixels. Neither is ever 0.
    PictureSize size() const;
    PictureSize pixelSize() const;

    void setTitle(const std::string& title);
    void present();

private:
    GLFWwindow* m_handle = nullptr;
    Events m_events;
    std::string m_title;
};

}  // namespace boxwood::app

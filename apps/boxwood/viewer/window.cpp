#include "viewer/window.hpp"

#include <boxwood/io/text.hpp>

#include <epoxy/gl.h>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace boxwood::app {
namespace {

Events& eventsOf(GLFWwindow* handle) {
    return *static_cast<Events*>(glfwGetWindowUserPointer(handle));
}

void listen(GLFWwindow* window, Events& events) {
    glfwSetWindowUserPointer(window, &events);
    glfwSetKeyCallback(window, [](GLFWwindow* handle, int key, int /*scancode*/, int action, int /*modifiers*/) {
        if (action == GLFW_PRESS) eventsOf(handle).pressedKeys.push_back(key);
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* handle, double x, double y) {
        eventsOf(handle).pointerX = float(x);
        eventsOf(handle).pointerY = float(y);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        Events& to = eventsOf(handle);
        to.buttons.push_back({button, action == GLFW_PRESS, to.pointerX, to.pointerY});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* handle, double, double up) { eventsOf(handle).wheel += float(up); });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        if (count > 0) eventsOf(handle).droppedFile = io::pathFromText(paths[0]);
    });
}

[[noreturn]] void failToOpen() {
    const char* description = nullptr;
    glfwGetError(&description);
    const std::string cause = description ? description : "GLFW gave no reason";
    glfwTerminate();
    throw std::runtime_error("no window could be opened (" + cause + "); boxwood render needs none");
}

GLFWwindow* openHidden(PictureSize size, int samples) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, samples);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* handle = glfwCreateWindow(size.width, size.height, "Boxwood", nullptr, nullptr);
    if (!handle) failToOpen();
    glfwMakeContextCurrent(handle);
    return handle;
}

bool drawsInSoftware() {
    const auto* driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return driver && std::string_view(driver).starts_with("llvmpipe");
}

PictureSize measure(GLFWwindow* handle, void (*get)(GLFWwindow*, int*, int*)) {
    PictureSize size;
    get(handle, &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

}  // namespace

Window::Window(PictureSize size) {
    if (!glfwInit()) failToOpen();
    m_handle = openHidden(size, 4);
    // Four samples a pixel cost a GPU little, but make a software driver crawl.
    if (drawsInSoftware()) {
        glfwDestroyWindow(m_handle);
        m_handle = openHidden(size, 0);
    }
    glfwShowWindow(m_handle);
    glfwSwapInterval(1);
    listen(m_handle, m_events);
}

Window::~Window() {
    glfwTerminate();
}

void (*Window::load(const char* function))() {
    return glfwGetProcAddress(function);
}

Events Window::poll() {
    glfwPollEvents();
    Events next;
    next.pointerX = m_events.pointerX;
    next.pointerY = m_events.pointerY;
    return std::exchange(m_events, std::move(next));
}

bool Window::isHeld(int key) const {
    return glfwGetKey(m_handle, key) == GLFW_PRESS;
}

bool Window::isClosing() const {
    return glfwWindowShouldClose(m_handle) != 0;
}

PictureSize Window::size() const {
    return measure(m_handle, glfwGetWindowSize);
}

PictureSize Window::pixelSize() const {
    return measure(m_handle, glfwGetFramebufferSize);
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(m_title, title) != title) glfwSetWindowTitle(m_handle, title.c_str());
}

void Window::present() {
    glfwSwapBuffers(m_handle);
}

}  // namespace boxwood::app

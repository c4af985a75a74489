// The overlay in a GLFW window. With a number as its argument, it stops after that many frames.
#include "little_game.hpp"

#include <boxwood/render/opengl.hpp>

#include <epoxy/gl.h>

#include <GLFW/glfw3.h>

#include <cstdio>
#include <cstdlib>

namespace {

bool play(GLFWwindow* window, long frames) {
    LittleGame game;
    boxwood::opengl::AABBRenderer overlay(glfwGetProcAddress);

    for (long frame = 0; frame != frames && !glfwWindowShouldClose(window); ++frame) {
        game.step(float(glfwGetTime()));
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        // The game's opaque meshes go here.
        overlay.beginFrame();
        overlay.submit(game.world);
        if (!overlay.draw({LittleGame::viewProjection()})) return false;
        // Its sprites go here.
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    glfwSetErrorCallback([](int, const char* message) { std::fprintf(stderr, "%s\n", message); });
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(512, 512, "Boxwood", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    const bool drew = play(window, argc > 1 ? std::atol(argv[1]) : -1);
    glfwTerminate();
    return drew ? 0 : 1;
}

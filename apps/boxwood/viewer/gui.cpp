#include "viewer/gui.hpp"

#include <epoxy/gl.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>

namespace boxwood::app {
namespace {

constexpr const char* kGuiVertexSource = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 size;
out vec2 place;
out vec4 shade;
void main() {
    gl_Position = vec4((position / size - 0.5) * vec2(2, -2), 0, 1);
    place = texel;
    shade = color;
})";

constexpr const char* kGuiFragmentSource = R"(#version 330 core
in vec2 place;
in vec4 shade;
uniform sampler2D font;
out vec4 pixel;
void main() {
    pixel = shade * texture(font, place);
})";

GLuint buildGuiProgram() {
    const GLuint program = glCreateProgram();
    for (const bool isVertex : {true, false}) {
        const GLuint shader = glCreateShader(isVertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, isVertex ? &kGuiVertexSource : &kGuiFragmentSource, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, GLsizei(log.size()), nullptr, log.data());
    throw std::runtime_error(std::string("the panels' shaders did not build: ") + log.data());
}

/// OpenGL takes offsets into buffers as pointers.
const void* asPointer(std::uintptr_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

GLuint uploadFont() {
    unsigned char* pixels = nullptr;
    int width = 0, height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

}  // namespace

Gui::Gui() : m_program(buildGuiProgram()) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetStyle().WindowRounding = 5;
    ImGui::GetStyle().FrameRounding = 3;
    ImGui::GetStyle().ItemSpacing.y = 2;  // so that the main panel fits a window of the default height
    m_font = uploadFont();

    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(1, &m_vertices);
    glGenBuffers(1, &m_indices);
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices);
    for (GLuint location = 0; location < 3; ++location) glEnableVertexAttribArray(location);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), asPointer(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), asPointer(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), asPointer(offsetof(ImDrawVert, col)));
}

/// Its OpenGL objects go with the window.
Gui::~Gui() {
    ImGui::DestroyContext();
}

void Gui::beginFrame(const Window& window, const Events& events, double seconds) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {float(window.size().width), float(window.size().height)};
    io.DeltaTime = std::max(float(seconds), 1e-6f);
    io.MouseWheel = events.wheel;
    io.MousePos = {events.pointerX, events.pointerY};
    m_buttons.insert(m_buttons.end(), events.buttons.begin(), events.buttons.end());
    if (!m_buttons.empty()) {
        const Events::Button change = m_buttons.front();
        m_buttons.pop_front();
        io.MousePos = {change.x, change.y};
        if (change.button < ImGuiMouseButton_COUNT) io.MouseDown[change.button] = change.isDown;
    }
    ImGui::NewFrame();
}

bool Gui::pointerIsOnPanel() const {
    return ImGui::GetIO().WantCaptureMouse;
}

void Gui::draw(PictureSize pixelSize) const {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    const float scale = float(pixelSize.height) / data.DisplaySize.y;
    const auto pixel = [&](float at) { return std::max(0, int(at * scale)); };

    glUseProgram(m_program);
    glUniform2f(glGetUniformLocation(m_program, "size"), data.DisplaySize.x, data.DisplaySize.y);
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    glBindTexture(GL_TEXTURE_2D, m_font);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            glScissor(pixel(clip.x), pixelSize.height - pixel(clip.w), pixel(clip.z - clip.x), pixel(clip.w - clip.y));
            glDrawElements(GL_TRIANGLES, GLsizei(command.ElemCount),
                           sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                           asPointer(command.IdxOffset * sizeof(ImDrawIdx)));
        }
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

}  // namespace boxwood::app

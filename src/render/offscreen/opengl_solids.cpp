#include "render/offscreen/opengl_solids.hpp"

#include "render/offscreen/target.hpp"
#include "render/opengl/program.hpp"

#include <epoxy/gl.h>

namespace boxwood::offscreen {
namespace {

constexpr const char* kSolidVertexSource =
#include "solid.vert.text"
    ;

}  // namespace

OverlayCamera withOpenGLDepth(OverlayCamera camera) {
    camera.viewProjection = Mat4::translation({0, 0, -1}) * Mat4::scaling({1, 1, 2}) * camera.viewProjection;
    return camera;
}

void clearOpenGL(const OverlayCamera& camera, Vec4 background) {
    const float depth = farthestDepth(camera);
    glClearBufferfv(GL_COLOR, 0, &background.x);
    glClearBufferfv(GL_DEPTH, 0, &depth);
}

OpenGLSolids::OpenGLSolids(opengl::Functions::Function (*load)(const char*)) {
    opengl::Functions gl;
    std::string error = gl.load([&](const char* name) { return load(name); });
    if (error.empty()) m_program = buildProgram(gl, kSolidVertexSource, error);
    if (m_program == 0) throw std::runtime_error(error);
    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(1, &m_buffer);
    glBindVertexArray(m_vertexArray);
    describeVertices(gl, kSolidLayout, {&m_buffer, 1});
}

OpenGLSolids::~OpenGLSolids() {
    glDeleteBuffers(1, &m_buffer);
    glDeleteVertexArrays(1, &m_vertexArray);
    glDeleteProgram(m_program);
}

void OpenGLSolids::assign(std::span<const SolidVertex> triangles) {
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(triangles.size_bytes()), triangles.data(), GL_DYNAMIC_DRAW);
    m_count = int(triangles.size());
}

void OpenGLSolids::draw(const OverlayCamera& camera) const {
    if (m_count == 0) return;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(camera.depthTest == DepthTest::Reversed ? GL_GEQUAL : GL_LEQUAL);
    glUseProgram(m_program);
    glUniformMatrix4fv(glGetUniformLocation(m_program, "toClip"), 1, GL_FALSE, &camera.viewProjection[0].x);
    glBindVertexArray(m_vertexArray);
    glDrawArrays(GL_TRIANGLES, 0, m_count);
}

}  // namespace boxwood::offscreen

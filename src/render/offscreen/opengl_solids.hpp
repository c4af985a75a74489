#pragma once

#include <boxwood/render/overlay_camera.hpp>

#include "render/offscreen/solids.hpp"
#include "render/opengl/functions.hpp"

#include <span>

namespace boxwood::offscreen {

/// The camera with depth from -1 to 1, as OpenGL has it, in place of 0 to 1.
OverlayCamera withOpenGLDepth(OverlayCamera camera);

/// Clears the bound framebuffer's colour, and its depth to suit the camera.
void clearOpenGL(const OverlayCamera& camera, Vec4 background);

/// Triangles kept in the current context.
class OpenGLSolids {
public:
    explicit OpenGLSolids(opengl::Functions::Function (*load)(const char*));
    ~OpenGLSolids();
    OpenGLSolids(const OpenGLSolids&) = delete;
    OpenGLSolids& operator=(const OpenGLSolids&) = delete;

    void assign(std::span<const SolidVertex> triangles);
    void draw(const OverlayCamera& camera) const;

private:
    opengl::Name m_program = 0, m_vertexArray = 0, m_buffer = 0;
    int m_count = 0;
};

}  // namespace boxwood::offscreen

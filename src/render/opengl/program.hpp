#pragma once

#include "render/opengl/functions.hpp"
#include "render/vertex_layout.hpp"

#include <span>
#include <string>

namespace boxwood::opengl {

/// Links a vertex shader, given without its #version line, with shaders/shade.frag. On failure it returns 0, and puts
/// the driver's log in `error`.
Name buildProgram(const Functions& gl, const char* vertexSource, std::string& error);

/// Makes the bound vertex array read from `buffers`. It changes the bound array buffer.
void describeVertices(const Functions& gl, const VertexLayout& layout, std::span<const Name> buffers);

}  // namespace boxwood::opengl

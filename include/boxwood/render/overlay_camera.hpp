#pragma once

#include <boxwood/geometry/mat4.hpp>

namespace boxwood {

/// How lines meet the game's depth buffer. They never write to it.
enum class DepthTest {
    /// Nearer is less.
    LessOrEqual,
    /// Nearer is greater.
    Reversed,
    /// Lines show through everything. Also right for a target with no depth buffer.
    Off,
};

/// What `AABBRenderer::draw` looks through.
struct OverlayCamera {
    /// The matrix that the game's meshes use, perspective or orthographic. It is taken as it is, so it follows the
    /// graphics API's own range of depth and direction of y.
    Mat4 viewProjection{};

    /// Subtracted from each box before `viewProjection` applies. Floats cannot hold a steady view matrix far from
    /// the world's origin: there, put the eye here and leave the translation out of the matrix.
    Vec3 origin{};

    DepthTest depthTest = DepthTest::LessOrEqual;
};

}  // namespace boxwood

#pragma once

#include "picture/lit_triangles.hpp"
#include "picture/picture_size.hpp"
#include "render/offscreen/opengl_solids.hpp"
#include "viewer/viewer.hpp"

#include <boxwood/render/opengl.hpp>

#include <cstdint>
#include <optional>

namespace boxwood::app {

/// Draws what the viewer sees with OpenGL: lit meshes, and the overlay on them.
class Painter {
public:
    /// The window's context must be current. Throws `std::runtime_error` if a shader does not build.
    Painter();

    /// Tells the viewer of what it could not draw.
    void draw(Viewer& viewer, PictureSize pixelSize);

private:
    /// All that a set of triangles depends on.
    struct Stamp {
        std::uint64_t revision = 0, stepCount = 0;
        bool solid = false;
        std::uint32_t layerMask = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    /// Triangles that stay on the GPU until their stamp changes.
    struct Kept {
        offscreen::OpenGLSolids solids;
        Vec3 anchor{};
        std::optional<Stamp> stamp{};
    };

    static void refresh(Kept& kept, Viewer& viewer, bool moving);
    void drawBoxes(const Viewer& viewer, OverlayCamera view);

    opengl::AABBRenderer m_overlay;
    Kept m_still, m_moving;
};

}  // namespace boxwood::app

// The opaque triangles that the overlay is drawn over.
#pragma once

#include "render/vertex_layout.hpp"

#include <array>
#include <cstddef>

namespace boxwood::offscreen {

/// Of a triangle that is already lit. Its position is relative to the camera's `origin`.
struct SolidVertex {
    Vec3 position, color;
};

inline constexpr std::array<VertexLayout::Buffer, 1> kSolidBuffers = {{{sizeof(SolidVertex), false}}};
inline constexpr std::array<VertexLayout::Attribute, 2> kSolidAttributes = {{
    {0, offsetof(SolidVertex, position), 3},
    {0, offsetof(SolidVertex, color), 3},
}};

/// Of shaders/solid.vert.
inline constexpr VertexLayout kSolidLayout{kSolidBuffers, kSolidAttributes};

/// A triangle list over `AABB::corners`.
inline constexpr std::array<std::uint32_t, 36> kBoxTriangleIndices = {
    0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};

}  // namespace boxwood::offscreen

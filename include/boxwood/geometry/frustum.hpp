#pragma once

#include <boxwood/geometry/aabb.hpp>
#include <boxwood/geometry/mat4.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace boxwood {

/// The range of depth in clip space: 0 to 1 in Vulkan, Metal and Direct3D, and -1 to 1 in OpenGL.
enum class ClipDepth { ZeroToOne, MinusOneToOne };

/// What a camera sees. `Frustum{}` sees everything.
struct Frustum {
    /// The points p with `normal . p + offset >= 0`. The normal is not normalised, and may be zero.
    struct Plane {
        std::array<double, 3> normal{};
        double offset = 0;
        /// How far each part of the normal may be off, given that the matrix was rounded to floats. A box gets the
        /// benefit of this doubt. The offset already has its share.
        std::array<double, 3> doubt{};
    };

    /// From a perspective or orthographic matrix for column vectors. Depth may be reversed, and the far plane may
    /// be at infinity. A matrix with a NaN or an infinity gives a frustum that is not valid and sees nothing.
    static Frustum fromViewProjection(const Mat4& viewProjection, ClipDepth depth);

    bool isValid() const { return m_valid; }

    /// Whether any part of the box is in view. Touching counts. A visible box is never refused, and a hidden one is
    /// accepted only if it is within the matrix's rounding error of being visible, even outside a corner. That error
    /// grows with the size of the box's coordinates.
    bool intersects(const AABB& box) const;

    /// Replaces `visible` with the indices, in order, of the boxes for which `intersects` holds.
    void cull(std::span<const AABB> boxes, std::vector<std::uint32_t>& visible) const;

    /// Left, right, bottom, top, and the planes of least and greatest depth.
    std::span<const Plane, 6> faces() const { return std::span(m_planes).first<6>(); }

    /// The faces, followed by planes through the edges and corners. A box is in view when it reaches all of them.
    std::span<const Plane> planes() const { return {m_planes.data(), m_planeCount}; }

private:
    /// Six faces and, for each axis, at most nine edges and two extremes.
    std::array<Plane, 6 + 3 * (9 + 2)> m_planes{};
    std::size_t m_planeCount = 6;
    bool m_valid = true;
};

}  // namespace boxwood

#pragma once

#include <boxwood/geometry/aabb.hpp>
#include <boxwood/geometry/mat4.hpp>

namespace boxwood {

/// The tightest box round the corners of `local` under an affine `transform`, which may mirror, shear or flatten.
/// It equals the box of `transform.transformPoint` of the eight corners exactly. Empty stays empty, and a NaN in
/// either argument shows in the result. The last row of the matrix is not read.
constexpr AABB transformAABB(const AABB& local, const Mat4& transform) {
    if (local.isEmpty()) return {};
    AABB world;
    for (int axis = 0; axis < 3; ++axis) {
        // The sign of each factor says which corner goes lowest on this axis; the opposite corner goes highest.
        const Vec4 row = transform.row(axis);
        Vec4 lowest{0, 0, 0, 1}, highest{0, 0, 0, 1};
        for (int k = 0; k < 3; ++k) {
            lowest[k] = row[k] < 0 ? local.maximum[k] : local.minimum[k];
            highest[k] = row[k] < 0 ? local.minimum[k] : local.maximum[k];
        }
        world.minimum[axis] = dot(row, lowest);
        world.maximum[axis] = dot(row, highest);
    }
    return world;
}

}  // namespace boxwood

// Rays and moving boxes against one box. `World`'s casts give what these give on every collider.
#pragma once

#include <boxwood/geometry/aabb.hpp>

#include <optional>

namespace boxwood {

/// The segment from `from` to `from + by`, both ends included.
struct Ray {
    Vec3 from{}, by{};
};

/// A box on its way to `box.translated(by)`.
struct Sweep {
    AABB box{};
    Vec3 by{};
};

/// Where a ray or a sweep meets one box.
struct BoxHit {
    /// The share of `by` that is covered before the hit, from 0 to 1.
    float fraction = 0;
    /// The share after which the two part again. It is 1 if they still meet at the end.
    float exitFraction = 0;
    /// On the box that was hit. For a sweep, the middle of the patch where the two touch.
    Vec3 point{};
    /// Out of the face that was hit. At an edge or a corner, x goes before y and y before z.
    Vec3 normal{};
    /// The cast began strictly inside the box. Then `fraction` is 0 and `normal` is zero.
    bool startedInside = false;

    friend constexpr bool operator==(const BoxHit&, const BoxHit&) = default;
};

/// Grazing a face or an edge is a hit. A ray that starts in or on the box hits it at 0, and one of no length tests
/// a point. An empty box, a NaN or an infinite ray gives no hit.
std::optional<BoxHit> raycast(const AABB& target, Vec3 from, Vec3 by);

/// Whether `target` would block `box`. A face that the box only slides along or leaves is no hit, and one that it
/// reaches at the very end is. If they overlap at the start, that is a hit at 0 with `startedInside`.
std::optional<BoxHit> sweep(const AABB& target, const AABB& box, Vec3 by);

}  // namespace boxwood

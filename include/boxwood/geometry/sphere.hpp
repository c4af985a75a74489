#pragma once

#include <boxwood/geometry/aabb.hpp>

namespace boxwood {

/// A solid ball, surface included.
struct Sphere {
    Vec3 center{};
    float radius = 0;

    /// Whether the box's closest point is in the sphere. Touching counts, and a negative radius meets nothing.
    bool intersects(const AABB& box) const {
        return radius >= 0 && !box.isEmpty() && box.distanceSquared(center) <= detail::exactProduct(radius, radius);
    }

    friend constexpr bool operator==(const Sphere&, const Sphere&) = default;
};

}  // namespace boxwood

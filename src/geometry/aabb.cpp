#include <boxwood/geometry/aabb.hpp>

#include <limits>

namespace boxwood {

// Not inline: these squares are rounded, so the sum would change if the game's flags let it be fused with them.
double AABB::distanceSquared(const AABB& other) const {
    if (hasNaN() || other.hasNaN()) return std::numeric_limits<double>::quiet_NaN();
    if (isEmpty() || other.isEmpty()) return std::numeric_limits<double>::infinity();
    const auto squaredGap = [&](int axis) {
        const double below = double(minimum[axis]) - double(other.maximum[axis]);
        const double above = double(other.minimum[axis]) - double(maximum[axis]);
        const double gap = below > above ? below : above;
        return gap > 0 ? gap * gap : 0;
    };
    return squaredGap(0) + squaredGap(1) + squaredGap(2);
}

}  // namespace boxwood

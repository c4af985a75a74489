// Six plane tests accept a large box that straddles two faces outside a corner. To refuse it we also need the
// frustum's outline as seen along each axis, and its extremes on each axis: the other separating axes of a box.
//
// Both come from the faces alone, by Fourier-Motzkin elimination. A weighted sum of two planes holds wherever both
// do, so no derived plane can cut off a visible point, and weights that cancel one coordinate give a plane of the
// outline along it. No corner is computed and no matrix inverted, so an infinite far plane needs no special case.
#include <boxwood/geometry/frustum.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace boxwood {
namespace {

using Plane = Frustum::Plane;

/// The relative error allowed in an element of the matrix: a few roundings of a float.
constexpr double kMatrixError = 0x1p-22;

/// The plane `a + b` of two rows of the matrix.
Plane faceOf(Vec4 a, Vec4 b) {
    const auto doubtIn = [&](int i) { return kMatrixError * (std::abs(double(a[i])) + std::abs(double(b[i]))); };
    return {{double(a.x) + b.x, double(a.y) + b.y, double(a.z) + b.z},
            double(a.w) + b.w + doubtIn(3),
            {doubtIn(0), doubtIn(1), doubtIn(2)}};
}

/// Calls `take` with each sum of two of the planes in which `axis` cancels.
template <class Take>
void eliminate(std::span<const Plane> planes, std::size_t axis, Take take) {
    for (const Plane& a : planes) {
        for (const Plane& b : planes) {
            if (a.normal[axis] <= 0 || b.normal[axis] >= 0) continue;
            const double span = a.normal[axis] - b.normal[axis];
            const double weightA = -b.normal[axis] / span, weightB = a.normal[axis] / span;
            Plane sum;
            for (std::size_t k = 0; k < 3; ++k) {
                sum.normal[k] = k == axis ? 0 : weightA * a.normal[k] + weightB * b.normal[k];
                sum.doubt[k] = weightA * a.doubt[k] + weightB * b.doubt[k];
            }
            sum.offset = weightA * a.offset + weightB * b.offset;
            take(sum);
        }
    }
}

/// Of the planes that face along `axis` alone, the tightest on either side.
struct Extremes {
    std::size_t axis = 0;
    std::array<std::optional<Plane>, 2> sides{};

    void consider(const Plane& plane) {
        const double slope = std::abs(plane.normal[axis]);
        if (slope <= plane.doubt[axis]) return;
        std::optional<Plane>& best = sides[plane.normal[axis] > 0 ? 1 : 0];
        if (!best || plane.offset / slope < best->offset / std::abs(best->normal[axis])) best = plane;
    }
};

/// Whether the box reaches the inner side of every plane.
bool reachesAll(std::span<const Plane> planes, const AABB& box) {
    return std::all_of(planes.begin(), planes.end(), [&](const Plane& plane) {
        double farthest = plane.offset;
        for (std::size_t k = 0; k < 3; ++k) {
            const auto reach = [&](double at) { return plane.normal[k] * at + plane.doubt[k] * std::abs(at); };
            farthest += std::max(reach(box.minimum[int(k)]), reach(box.maximum[int(k)]));
        }
        return !(farthest < 0);  // an infinite box can make this NaN
    });
}

}  // namespace

Frustum Frustum::fromViewProjection(const Mat4& viewProjection, ClipDepth depth) {
    Frustum frustum;
    frustum.m_valid = isFinite(viewProjection);
    if (!frustum.m_valid) return frustum;

    const Vec4 x = viewProjection.row(0), y = viewProjection.row(1), z = viewProjection.row(2);
    const Vec4 w = viewProjection.row(3), leastDepth = depth == ClipDepth::ZeroToOne ? Vec4{} : w;
    frustum.m_planes = {faceOf(w, x), faceOf(w, -x), faceOf(w, y), faceOf(w, -y), faceOf(leastDepth, z), faceOf(w, -z)};

    const auto keep = [&](const Plane& plane) { frustum.m_planes[frustum.m_planeCount++] = plane; };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::array<Plane, 9 + 6> outline;
        std::size_t count = 0;
        eliminate(frustum.faces(), axis, [&](const Plane& edge) { keep(outline[count++] = edge); });
        for (const Plane& face : frustum.faces())
            if (face.normal[axis] == 0) outline[count++] = face;

        // Flattening the outline along a second axis leaves the extremes on the third.
        const std::size_t second = (axis + 1) % 3;
        Extremes extremes{.axis = (axis + 2) % 3};
        eliminate({outline.data(), count}, second, [&](const Plane& corner) { extremes.consider(corner); });
        for (const std::optional<Plane>& side : extremes.sides)
            if (side) keep(*side);
    }
    return frustum;
}

bool Frustum::intersects(const AABB& box) const {
    if (!m_valid || !box.intersects(box) || !reachesAll(faces(), box)) return false;
    // Most boxes that get this far lie well inside, and their centre proves it.
    const Vec3 center = box.center();
    return reachesAll(faces(), {center, center}) || reachesAll(planes().subspan(6), box);
}

}  // namespace boxwood

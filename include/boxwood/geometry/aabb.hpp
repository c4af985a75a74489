#pragma once

#include <boxwood/geometry/vec.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace boxwood {

/// An axis-aligned box, faces included. It may be flat, or a single point.
///
/// `AABB{}` is empty, as is any box whose minimum is past its maximum on some axis: it meets nothing, and merging
/// with it changes nothing. A box with a NaN also meets nothing, but it spoils what it is merged into, so that the
/// fault reaches `World`, which refuses it.
struct AABB {
    Vec3 minimum{kLargestFloat, kLargestFloat, kLargestFloat};
    Vec3 maximum{-kLargestFloat, -kLargestFloat, -kLargestFloat};

    /// `extents` are half sizes.
    static constexpr AABB fromCenterExtents(Vec3 center, Vec3 extents) { return {center - extents, center + extents}; }

    /// The tightest box round the vertices. None gives the empty box. If any coordinate is NaN, so is the whole box.
    static AABB fromVertices(std::span<const Vec3> vertices);

    /// The same for an interleaved buffer: `count` positions of three floats, `stride` bytes apart, the first at
    /// `positions`. Any alignment will do, and nothing past the last position is read. A stride of 0 means packed.
    static AABB fromVertices(const void* positions, std::size_t count, std::size_t stride);

    constexpr bool isEmpty() const { return minimum.x > maximum.x || minimum.y > maximum.y || minimum.z > maximum.z; }

    /// Neither empty, infinite nor NaN.
    constexpr bool isValid() const { return isFinite(minimum) && isFinite(maximum) && !isEmpty(); }

    constexpr bool hasNaN() const { return boxwood::hasNaN(minimum) || boxwood::hasNaN(maximum); }

    /// The empty box has a zero centre, size, extents, volume and surface area.
    constexpr Vec3 center() const { return isEmpty() ? Vec3{} : halfSum(maximum, minimum); }
    constexpr Vec3 size() const { return isEmpty() ? Vec3{} : maximum - minimum; }
    /// Half sizes.
    constexpr Vec3 extents() const { return isEmpty() ? Vec3{} : halfSum(maximum, -minimum); }

    /// A double, because the volume of a box that a `World` accepts can be too large for a float.
    constexpr double volume() const {
        const Vec3 s = size();
        return detail::exactProduct(s.x, s.y) * double(s.z);
    }

    constexpr double surfaceArea() const {
        const Vec3 s = size();
        return 2 * detail::wideDot(s, {s.y, s.z, s.x});
    }

    /// Bits 0, 1 and 2 of a corner's index choose the maximum on x, y and z.
    constexpr std::array<Vec3, 8> corners() const {
        std::array<Vec3, 8> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = {(i & 1 ? maximum : minimum).x, (i & 2 ? maximum : minimum).y, (i & 4 ? maximum : minimum).z};
        return all;
    }

    /// A point on a face is contained.
    constexpr bool contains(Vec3 point) const { return isOrdered(minimum, point) && isOrdered(point, maximum); }

    /// Whether `other` has points, and all of them are in this box.
    constexpr bool contains(const AABB& other) const {
        return !other.isEmpty() && isOrdered(minimum, other.minimum) && isOrdered(other.maximum, maximum);
    }

    /// Whether the boxes share a point. Touching counts.
    constexpr bool intersects(const AABB& other) const {
        return isOrdered(minimum, other.maximum) && isOrdered(other.minimum, maximum) && !isEmpty() && !other.isEmpty();
    }

    /// Whether the boxes reach into each other. Touching does not count.
    constexpr bool overlaps(const AABB& other) const {
        return minimum.x < other.maximum.x && minimum.y < other.maximum.y && minimum.z < other.maximum.z &&
               other.minimum.x < maximum.x && other.minimum.y < maximum.y && other.minimum.z < maximum.z &&
               !isEmpty() && !other.isEmpty();
    }

    /// The tightest box round both.
    [[nodiscard]] constexpr AABB merged(const AABB& other) const {
        if (hasNaN()) return *this;
        if (other.hasNaN() || isEmpty()) return other;
        if (other.isEmpty()) return *this;
        return {componentMin(minimum, other.minimum), componentMax(maximum, other.maximum)};
    }

    [[nodiscard]] constexpr AABB merged(Vec3 point) const { return merged(AABB{point, point}); }

    /// The points in both: flat where the boxes only touch, and `AABB{}` where they do not meet.
    [[nodiscard]] constexpr AABB intersection(const AABB& other) const {
        if (!intersects(other)) return {};
        return {componentMax(minimum, other.minimum), componentMin(maximum, other.maximum)};
    }

    /// Each face moved out by `margin`. A negative margin shrinks the box, perhaps to `AABB{}`. Empty stays empty.
    [[nodiscard]] constexpr AABB expanded(Vec3 margin) const {
        const AABB grown{minimum - margin, maximum + margin};
        return isEmpty() || grown.isEmpty() ? AABB{} : grown;
    }

    [[nodiscard]] constexpr AABB expanded(float margin) const { return expanded(Vec3{margin, margin, margin}); }

    /// Empty stays empty.
    [[nodiscard]] constexpr AABB translated(Vec3 by) const {
        return isEmpty() ? AABB{} : AABB{minimum + by, maximum + by};
    }

    /// The point of the box that is nearest to `point`: `point` itself if it is inside. The box must not be empty.
    constexpr Vec3 closestPoint(Vec3 point) const { return componentMin(componentMax(point, minimum), maximum); }

    /// Zero where they meet, and infinite if either is empty. A double, which neither overflows nor underflows.
    double distanceSquared(const AABB& other) const;
    double distanceSquared(Vec3 point) const { return distanceSquared(AABB{point, point}); }
    float distance(const AABB& other) const { return float(std::sqrt(distanceSquared(other))); }
    float distance(Vec3 point) const { return float(std::sqrt(distanceSquared(point))); }

    friend constexpr bool operator==(const AABB&, const AABB&) = default;

private:
    static constexpr bool isOrdered(Vec3 a, Vec3 b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

    /// In floats the sum could overflow, or the halves underflow.
    static constexpr Vec3 halfSum(Vec3 a, Vec3 b) {
        const auto half = [](float p, float q) { return float((double(p) + double(q)) / 2); };
        return {half(a.x, b.x), half(a.y, b.y), half(a.z, b.z)};
    }
};

}  // namespace boxwood

// A cast meets a box while it is within the box's slab on all three axes. Times are found by division in doubles, not
// with a reciprocal, so two times that are equal on paper are equal here and a graze is never lost to rounding.
#include <boxwood/geometry/cast.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace boxwood {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();

/// When a moving box enters and leaves each slab of a target. On an axis without motion it is always inside.
struct SlabTimes {
    std::array<double, 3> enter{-kForever, -kForever, -kForever}, leave{kForever, kForever, kForever};

    SlabTimes(const AABB& target, const AABB& box, Vec3 by) {
        for (std::size_t k = 0; k < 3; ++k) {
            const int axis = int(k);
            if (by[axis] == 0) continue;
            const double toMinimum = (double(target.minimum[axis]) - box.maximum[axis]) / by[axis];
            const double toMaximum = (double(target.maximum[axis]) - box.minimum[axis]) / by[axis];
            enter[k] = std::min(toMinimum, toMaximum);
            leave[k] = std::max(toMinimum, toMaximum);
        }
    }

    double lastEntry() const { return std::max({enter[0], enter[1], enter[2]}); }
    double firstExit() const { return std::min({leave[0], leave[1], leave[2]}); }
    int entryAxis() const { return enter[0] == lastEntry() ? 0 : enter[1] == lastEntry() ? 1 : 2; }

    /// Whether one slab is left no later than another is entered, so that the two brush along an edge at most. One
    /// slab alone may be entered and left at once: that is a flat box meeting a flat wall.
    bool onlyBrushes() const {
        return leave[0] <= std::max(enter[1], enter[2]) || leave[1] <= std::max(enter[0], enter[2]) ||
               leave[2] <= std::max(enter[0], enter[1]);
    }
};

/// The hit's fractions and point, and its normal unless the cast began past the face that it came through.
BoxHit hitAt(const SlabTimes& times, const AABB& target, const AABB& box, Vec3 by) {
    const double time = times.lastEntry() > 0 ? times.lastEntry() : 0;
    BoxHit hit;
    hit.fraction = float(time);
    hit.exitFraction = times.firstExit() > 0 ? float(std::min(times.firstExit(), 1.0)) : 0;
    for (int axis = 0; axis < 3; ++axis) {
        const auto onTarget = [&](float start) {
            return std::min<double>(std::max<double>(start + time * by[axis], target.minimum[axis]),
                                    target.maximum[axis]);
        };
        hit.point[axis] = float((onTarget(box.minimum[axis]) + onTarget(box.maximum[axis])) / 2);
    }
    if (times.lastEntry() >= 0) {
        const int axis = times.entryAxis();
        hit.normal[axis] = by[axis] > 0 ? -1 : 1;
        hit.point[axis] = by[axis] > 0 ? target.minimum[axis] : target.maximum[axis];
    }
    return hit;
}

/// The normal of a face that `point` is on, or zero if it is on none.
Vec3 faceNormalAt(const AABB& target, Vec3 point) {
    Vec3 normal;
    for (int axis = 0; axis < 3 && normal == Vec3{}; ++axis) {
        if (point[axis] == target.minimum[axis]) normal[axis] = -1;
        if (point[axis] == target.maximum[axis]) normal[axis] = 1;
    }
    return normal;
}

}  // namespace

std::optional<BoxHit> raycast(const AABB& target, Vec3 from, Vec3 by) {
    if (!target.intersects(target) || !isFinite(from) || !isFinite(by)) return {};
    for (int axis = 0; axis < 3; ++axis)
        if (by[axis] == 0 && (from[axis] < target.minimum[axis] || from[axis] > target.maximum[axis])) return {};

    const AABB start{from, from};
    const SlabTimes times(target, start, by);
    if (std::max(times.lastEntry(), 0.0) > std::min(times.firstExit(), 1.0)) return {};

    BoxHit hit = hitAt(times, target, start, by);
    if (times.lastEntry() < 0) {
        hit.normal = faceNormalAt(target, from);
        hit.startedInside = hit.normal == Vec3{};
    }
    return hit;
}

std::optional<BoxHit> sweep(const AABB& target, const AABB& box, Vec3 by) {
    if (!target.intersects(target) || !box.isValid() || !isFinite(by)) return {};
    for (int axis = 0; axis < 3; ++axis) {
        const bool isBeside = box.maximum[axis] <= target.minimum[axis] || box.minimum[axis] >= target.maximum[axis];
        if (by[axis] == 0 && isBeside) return {};
    }

    const SlabTimes times(target, box, by);
    if (times.lastEntry() > 1 || times.firstExit() <= 0 || times.onlyBrushes()) return {};

    BoxHit hit = hitAt(times, target, box, by);
    hit.startedInside = times.lastEntry() < 0;
    return hit;
}

}  // namespace boxwood

// Each joint takes a vertex to some point of that joint's moved box. The posed vertex is a weighted mean of those
// points, which lies in the box round all the moved boxes, times the sum of its weights. The ranges are worked out in
// doubles, and then widened by the most that a sum in floats can stray.
#include <boxwood/geometry/pose_bounds.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace boxwood {
namespace {

/// Where one coordinate can lie. `magnitude` bounds the sum of the sizes of its terms, which rounding scales with.
struct PosedRange {
    double low = 0, high = 0, magnitude = 0;

    static PosedRange of(const AABB& box, int axis) {
        const double least = box.minimum[axis], greatest = box.maximum[axis];
        return {least, greatest, std::max(-least, greatest)};
    }

    void add(double factor, const PosedRange& term) {
        low += factor * (factor < 0 ? term.high : term.low);
        high += factor * (factor < 0 ? term.low : term.high);
        magnitude += std::abs(factor) * term.magnitude;
    }
};

using PosedRanges = std::array<PosedRange, 3>;

PosedRanges transformRanges(const PosedRanges& local, const Mat4& matrix) {
    PosedRanges moved;
    for (int axis = 0; axis < 3; ++axis) {
        PosedRange& range = moved[std::size_t(axis)];
        for (int k = 0; k < 3; ++k) range.add(matrix[k][axis], local[std::size_t(k)]);
        range.add(matrix[3][axis], {1, 1, 1});
    }
    return moved;
}

/// The box round `ranges` times any factor from `least` to `greatest`, after `steps` float operations in a row.
AABB widenedBox(const PosedRanges& ranges, double least, double greatest, std::size_t steps) {
    using Limits = std::numeric_limits<float>;
    AABB box;
    for (int axis = 0; axis < 3; ++axis) {
        const PosedRange& range = ranges[std::size_t(axis)];
        // Epsilon is twice what one step can lose. The spare half covers the rounding of the bounds themselves.
        const double underflow = range.magnitude == 0 ? 0 : (Limits::min)();
        const double margin = double(steps) * (greatest * range.magnitude * Limits::epsilon() + underflow);
        box.minimum[axis] = float(range.low * (range.low < 0 ? greatest : least) - margin);
        box.maximum[axis] = float(range.high * (range.high < 0 ? least : greatest) + margin);
    }
    return box;
}

bool isWellFormed(const DeformableMesh& mesh) {
    const auto fitsMesh = [&](std::span<const Vec3> points) {
        return points.size() == mesh.positions.size() &&
               std::all_of(points.begin(), points.end(), [](Vec3 point) { return isFinite(point); });
    };
    const auto isUsable = [&](const JointWeight& pull) {
        return pull.weight == 0 || (pull.weight > 0 && pull.weight <= kLargestFloat &&
                                    pull.vertex < mesh.positions.size() && pull.joint < mesh.jointCount);
    };
    return mesh.jointCount <= (std::numeric_limits<std::int32_t>::max)() && fitsMesh(mesh.positions) &&
           std::all_of(mesh.morphTargets.begin(), mesh.morphTargets.end(), fitsMesh) &&
           std::all_of(mesh.weights.begin(), mesh.weights.end(), isUsable);
}

}  // namespace

std::optional<PoseBounds> PoseBounds::fromMesh(const DeformableMesh& mesh) {
    if (!isWellFormed(mesh)) return std::nullopt;
    PoseBounds bounds;

    std::vector<double> sums(mesh.positions.size());
    std::vector<std::size_t> counts(mesh.positions.size());
    for (const JointWeight& pull : mesh.weights) {
        if (pull.weight == 0) continue;
        sums[pull.vertex] += pull.weight;
        bounds.m_mostJointsOnAVertex = std::max(bounds.m_mostJointsOnAVertex, ++counts[pull.vertex]);
    }
    for (const double sum : sums) {
        if (sum == 0) continue;
        bounds.m_leastSum = std::min(bounds.m_leastSum, sum);
        bounds.m_greatestSum = std::max(bounds.m_greatestSum, sum);
    }

    const auto boxesByGroup = [&](std::span<const Vec3> points) {
        std::vector<AABB> boxes(mesh.jointCount + 1);
        for (const JointWeight& pull : mesh.weights)
            if (pull.weight != 0) boxes[pull.joint] = boxes[pull.joint].merged(points[pull.vertex]);
        for (std::size_t vertex = 0; vertex < points.size(); ++vertex)
            if (counts[vertex] == 0) boxes.back() = boxes.back().merged(points[vertex]);
        return boxes;
    };
    bounds.m_groups.clear();
    for (const AABB& box : boxesByGroup(mesh.positions)) bounds.m_groups.push_back({box, {}});
    for (std::size_t target = 0; target < mesh.morphTargets.size(); ++target) {
        const std::vector<AABB> offsets = boxesByGroup(mesh.morphTargets[target]);
        for (std::size_t group = 0; group < offsets.size(); ++group) {
            const bool moves = !offsets[group].isEmpty() && offsets[group] != AABB{Vec3{}, Vec3{}};
            if (moves) bounds.m_groups[group].morphs.push_back({target, offsets[group]});
        }
    }
    return bounds;
}

AABB PoseBounds::posed(std::span<const Mat4> jointMatrices, std::span<const float> morphWeights) const {
    if (jointMatrices.size() + 1 < m_groups.size()) return {};
    // A product and three sums for the matrix, a product for the weight, and a division to normalise.
    constexpr std::size_t kSkinningSteps = 6;

    AABB box;
    for (std::size_t joint = 0; joint < m_groups.size(); ++joint) {
        const Group& group = m_groups[joint];
        if (group.positions.isEmpty()) continue;

        PosedRanges ranges;
        std::size_t steps = 0;
        const auto add = [&](double factor, const AABB& term) {
            for (int axis = 0; axis < 3; ++axis) ranges[std::size_t(axis)].add(factor, PosedRange::of(term, axis));
        };
        add(1, group.positions);
        for (const MorphBox& morph : group.morphs) {
            if (morph.target >= morphWeights.size() || morphWeights[morph.target] == 0) continue;
            add(morphWeights[morph.target], morph.offsets);
            steps += 2;
        }

        if (joint + 1 == m_groups.size()) {
            box = box.merged(widenedBox(ranges, 1, 1, steps));
        } else {
            steps += kSkinningSteps + 2 * m_mostJointsOnAVertex;
            const PosedRanges moved = transformRanges(ranges, jointMatrices[joint]);
            box = box.merged(widenedBox(moved, m_leastSum, m_greatestSum, steps));
        }
    }
    return box;
}

}  // namespace boxwood

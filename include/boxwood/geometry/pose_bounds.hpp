// A box that follows a skinned or morphed mesh, without visiting its vertices.
#pragma once

#include <boxwood/geometry/aabb.hpp>
#include <boxwood/geometry/mat4.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace boxwood {

/// How strongly one joint pulls one vertex.
struct JointWeight {
    std::uint32_t vertex = 0, joint = 0;
    float weight = 0;
};

/// A mesh in its bind pose. A vertex is posed by adding each morph target's offset times that target's weight, and
/// then summing `weight * jointMatrices[joint].transformPoint(vertex)` over the joints that pull it.
struct DeformableMesh {
    std::span<const Vec3> positions{};
    std::size_t jointCount = 0;
    /// In any order, and any number to a vertex. A vertex's weights need not sum to 1. A weight of 0 is skipped, and
    /// a vertex that no joint pulls is moved by the morph targets alone.
    std::span<const JointWeight> weights{};
    /// For each morph target, one offset for each position.
    std::span<const std::span<const Vec3>> morphTargets{};
};

/// One box for each joint, round the vertices that it pulls. Make it once for a mesh, and ask it for each pose.
class PoseBounds {
public:
    /// Keeps no reference to the mesh. Nothing if a number is NaN or infinite, a weight is negative, an index is out
    /// of range, or a morph target has the wrong number of offsets.
    static std::optional<PoseBounds> fromMesh(const DeformableMesh& mesh);

    /// A box that contains every posed vertex, in the space that the matrices lead to. That holds for morph weights
    /// of any sign and size, whether or not the game normalises the joint weights, and however it orders and rounds
    /// its sums in floats. The cost follows the joints and the morph targets that move each, not the vertices.
    ///
    /// `jointMatrices` are those of a skinning shader: each joint's transform times its inverse bind matrix. Their
    /// last rows are not read. Morph weights that are left off count as 0. Too few matrices give the empty box, and
    /// a pose with a NaN or an infinity gives a box that is not valid; a `World` refuses both.
    AABB posed(std::span<const Mat4> jointMatrices, std::span<const float> morphWeights = {}) const;

private:
    struct MorphBox {
        std::size_t target = 0;
        AABB offsets;
    };

    /// The vertices of one joint, and how far each morph target that moves any of them does so.
    struct Group {
        AABB positions;
        std::vector<MorphBox> morphs;
    };

    /// One for each joint, and a last one for the vertices that have none.
    std::vector<Group> m_groups = std::vector<Group>(1);
    /// The range of the sums of a vertex's weights, stretched to include 1.
    double m_leastSum = 1, m_greatestSum = 1;
    std::size_t m_mostJointsOnAVertex = 0;
};

}  // namespace boxwood

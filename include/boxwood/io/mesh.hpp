#pragma once

#include <boxwood/geometry/aabb.hpp>
#include <boxwood/geometry/mat4.hpp>
#include <boxwood/geometry/pose_bounds.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace boxwood::io {

/// A node whose motion a skinned mesh follows.
struct Joint {
    /// The name of its node. It is empty for the joint that holds the vertices which the file left without one, and
    /// which follows the mesh's own node.
    std::string name;
    /// From the mesh's space to the joint's.
    Mat4 inverseBind;
};

/// A shape that a mesh blends towards, as offsets from its bind pose.
struct MorphTarget {
    /// One for each vertex. There may be no normal offsets.
    std::vector<Vec3> positionOffsets, normalOffsets;
    /// Its weight when no clip sets one.
    float restWeight = 0;
};

/// Vertices and triangles in the mesh's own space and its bind pose. Every position is finite, and every index is in
/// range.
struct Mesh {
    std::string name;
    std::vector<Vec3> positions;
    /// One for each position, of length 1, or zero for a vertex that has no direction, such as a lone point.
    std::vector<Vec3> normals;
    /// Three for each triangle. Points and lines have none, though their vertices count in `bounds`.
    std::vector<std::uint32_t> indices;
    /// The material's base colour: red, green, blue and opacity. Textures are not read.
    Vec4 color{0.8f, 0.8f, 0.8f, 1};
    /// The box round `positions`.
    AABB bounds;

    /// If there are joints, every vertex has weights, and they sum to 1 but for rounding.
    std::vector<Joint> joints;
    std::vector<JointWeight> weights;
    std::vector<MorphTarget> morphTargets;
    /// Set only if the mesh is deformable.
    PoseBounds poseBounds;

    /// Whether a pose changes its shape, so that `poseVertices` is needed to draw it.
    bool isDeformable() const { return !joints.empty() || !morphTargets.empty(); }
};

}  // namespace boxwood::io

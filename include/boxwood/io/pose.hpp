// Where a model's parts are, at rest or at some time in a clip.
#pragma once

#include <boxwood/io/model.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace boxwood::io {

/// Where one `Part` is, and how it is deformed.
struct PartPose {
    /// Takes `bounds` and the posed vertices to the model's space. Joints lead there themselves, so for a skinned
    /// part it is the identity.
    Mat4 transform;
    /// Contains the posed vertices. For a mesh that is not deformable, it is the mesh's own box.
    AABB bounds;
    /// One for each joint and each morph target of the mesh.
    std::vector<Mat4> jointMatrices;
    std::vector<float> morphWeights;
};

/// One pose for each of the model's parts, `seconds` into the clip with this index, or at rest if there is none. The
/// clip repeats after its end. No vertex is visited.
std::vector<PartPose> poseModel(const Model& model, std::optional<std::size_t> clip = {}, double seconds = 0);

/// One position and one normal for each vertex of a mesh.
struct PosedVertices {
    std::vector<Vec3> positions, normals;
};

/// Morphs and skins every vertex of the mesh of the part that `pose` belongs to. `pose.transform` is not applied.
PosedVertices poseVertices(const Mesh& mesh, const PartPose& pose);

}  // namespace boxwood::io

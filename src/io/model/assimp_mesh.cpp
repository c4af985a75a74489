#include "io/model/assimp_import.hpp"
#include "io/support/fault.hpp"

#include <assimp/commonMetaData.h>

#include <algorithm>
#include <span>

namespace boxwood::io {
namespace {

[[noreturn]] void refuseMesh(const aiMesh& source, const std::string& complaint) {
    throw Fault((source.mName.length ? "the mesh " + inQuotes(source.mName.C_Str()) : "a mesh") + " " + complaint);
}

std::vector<Vec3> toVec3s(const aiVector3D* vectors, unsigned count) {
    std::vector<Vec3> all(vectors ? count : 0);
    std::transform(vectors, vectors + all.size(), all.begin(), toVec3);
    return all;
}

/// Each face counts by its area.
std::vector<Vec3> normalsOfFaces(const Mesh& mesh) {
    std::vector<Vec3> normals(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corners = std::span(mesh.indices).subspan(i, 3);
        const Vec3 origin = mesh.positions[corners[0]];
        const Vec3 normal = cross(mesh.positions[corners[1]] - origin, mesh.positions[corners[2]] - origin);
        for (const std::uint32_t corner : corners) normals[corner] += normal;
    }
    return normals;
}

void importNormals(const aiMesh& source, Mesh& mesh) {
    mesh.normals = toVec3s(source.mNormals, source.mNumVertices);
    const auto isUsable = [](Vec3 normal) { return isFinite(normal) && normal != Vec3{}; };
    if (mesh.normals.empty() || !std::all_of(mesh.normals.begin(), mesh.normals.end(), isUsable))
        mesh.normals = normalsOfFaces(mesh);
    for (Vec3& normal : mesh.normals) normal = isUsable(normal) ? normalize(normal) : Vec3{};
}

void importColor(const aiMaterial& material, Mesh& mesh) {
    aiColor4D color;
    if (aiGetMaterialColor(&material, AI_MATKEY_BASE_COLOR, &color) == AI_SUCCESS ||
        aiGetMaterialColor(&material, AI_MATKEY_COLOR_DIFFUSE, &color) == AI_SUCCESS) {
        mesh.color = {color.r, color.g, color.b, color.a};
    }
    aiGetMaterialFloat(&material, AI_MATKEY_OPACITY, &mesh.color.w);
}

void importJoints(const NodesByName& nodes, const aiMesh& source, Mesh& mesh) {
    std::vector<double> sums(mesh.positions.size());
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        // Some exporters write a part of the skeleton only. A joint without a node cannot move.
        if (!nodes.contains(bone->mName.C_Str())) continue;
        const std::size_t before = mesh.weights.size();
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mWeight == 0) continue;
            mesh.weights.push_back({pull.mVertexId, std::uint32_t(mesh.joints.size()), pull.mWeight});
            sums[pull.mVertexId] += pull.mWeight;
        }
        if (mesh.weights.size() > before)
            mesh.joints.push_back({bone->mName.C_Str(), toAffine(bone->mOffsetMatrix, bone->mName)});
    }
    if (mesh.joints.empty()) return;

    // Exporters round weights and drop small ones. As they stand, they would draw vertices towards the origin.
    for (JointWeight& pull : mesh.weights) pull.weight = float(pull.weight / sums[pull.vertex]);
    const std::size_t pulled = mesh.weights.size();
    for (std::uint32_t vertex = 0; vertex < sums.size(); ++vertex)
        if (sums[vertex] == 0) mesh.weights.push_back({vertex, std::uint32_t(mesh.joints.size()), 1});
    if (mesh.weights.size() > pulled) mesh.joints.emplace_back();
}

/// Assimp's other importers give a target the weight 1 where the file gives it none.
bool hasRestWeights(const aiScene& scene) {
    aiString format;
    return scene.mMetaData && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) &&
           std::string_view(format.C_Str()).starts_with("glTF");
}

void importMorphTargets(const aiScene& scene, const aiMesh& source, Mesh& mesh) {
    const auto offsetsOf = [&](const aiVector3D* morphed, const aiVector3D* base) {
        std::vector<Vec3> offsets = toVec3s(base ? morphed : nullptr, source.mNumVertices);
        if (source.mMethod != aiMorphingMethod_MORPH_RELATIVE)
            for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] -= toVec3(base[i]);
        return offsets;
    };
    for (const aiAnimMesh* morphed : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
        MorphTarget& target = mesh.morphTargets.emplace_back();
        target.positionOffsets = offsetsOf(morphed->mVertices, source.mVertices);
        target.positionOffsets.resize(mesh.positions.size());
        target.normalOffsets = offsetsOf(morphed->mNormals, source.mNormals);
        if (hasRestWeights(scene)) target.restWeight = morphed->mWeight;
    }
}

PoseBounds poseBoundsOf(const aiMesh& source, const Mesh& mesh) {
    std::vector<std::span<const Vec3>> offsets;
    offsets.reserve(mesh.morphTargets.size());
    for (const MorphTarget& target : mesh.morphTargets) offsets.emplace_back(target.positionOffsets);
    std::optional<PoseBounds> bounds =
        PoseBounds::fromMesh({mesh.positions, mesh.joints.size(), mesh.weights, offsets});
    if (!bounds) refuseMesh(source, "has a morph target with a NaN or an infinity");
    return std::move(*bounds);
}

}  // namespace

void checkMesh(const aiMesh& source) {
    const unsigned count = source.mNumVertices;
    if (count > 0 && !source.mVertices) refuseMesh(source, "has no positions");
    for (unsigned vertex = 0; vertex < count; ++vertex) {
        const Vec3 position = toVec3(source.mVertices[vertex]);
        if (!isFinite(position))
            refuseMesh(source, hasNaN(position) ? "has a vertex that is NaN" : "has a vertex that is infinite");
    }
    if (source.mNumFaces > 0 && !source.mFaces) refuseMesh(source, "has lost its faces");
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 0 || !face.mIndices) refuseMesh(source, "has a face without corners");
        if (*std::max_element(face.mIndices, face.mIndices + face.mNumIndices) >= count)
            refuseMesh(source, "has a face with a vertex that does not exist");
    }
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mWeight == 0) continue;
            if (pull.mVertexId >= count) refuseMesh(source, "has a joint weight for a vertex that does not exist");
            if (!(pull.mWeight > 0 && pull.mWeight <= kLargestFloat))
                refuseMesh(source, "has a joint weight that is negative, NaN or infinite");
        }
    }
    for (const aiAnimMesh* morphed : std::span(source.mAnimMeshes, source.mNumAnimMeshes))
        if (morphed->mNumVertices != count) refuseMesh(source, "has a morph target with another number of vertices");
}

Mesh importMesh(const aiScene& scene, const aiMesh& source, const NodesByName& nodes) {
    Mesh mesh;
    mesh.name = source.mName.C_Str();
    mesh.positions = toVec3s(source.mVertices, source.mNumVertices);
    mesh.bounds = AABB::fromVertices(mesh.positions);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3) mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    importNormals(source, mesh);
    if (source.mMaterialIndex < scene.mNumMaterials && scene.mMaterials[source.mMaterialIndex])
        importColor(*scene.mMaterials[source.mMaterialIndex], mesh);
    importJoints(nodes, source, mesh);
    importMorphTargets(scene, source, mesh);
    if (mesh.isDeformable()) mesh.poseBounds = poseBoundsOf(source, mesh);
    return mesh;
}

}  // namespace boxwood::io

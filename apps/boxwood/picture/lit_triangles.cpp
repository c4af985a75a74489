#include "picture/lit_triangles.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace boxwood::app {
namespace {

/// A linear colour as the screen should show it: in the sun, a weaker light from behind, and the sky.
Vec3 lit(Vec3 color, Vec3 normal) {
    const float sun = std::max(0.0f, dot(normal, {0.27f, 0.8f, 0.53f}));
    const float fill = std::max(0.0f, dot(normal, {-0.85f, 0.25f, -0.46f}));
    const float light = 0.14f + 0.06f * normal.y + 0.7f * sun + 0.35f * fill;
    // A black mesh still has to show its shape.
    const auto channel = [&](float value) { return std::sqrt(std::max(value, 0.02f) * light); };
    return {channel(color.x), channel(color.y), channel(color.z)};
}

/// Takes normals through the transform, however it stretches or mirrors them. It does not keep their length.
Mat4 normalTransformOf(const Mat4& transform) {
    const float size = std::max({length(transform[0].xyz()), length(transform[1].xyz()), length(transform[2].xyz())});
    if (size == 0) return {};
    const Vec3 x = transform[0].xyz() / size, y = transform[1].xyz() / size, z = transform[2].xyz() / size;
    const float side = dot(x, cross(y, z)) < 0 ? -1 : 1;
    const auto column = [&](Vec3 v) { return Vec4{v.x, v.y, v.z, 0} * side; };
    return {{column(cross(y, z)), column(cross(z, x)), column(cross(x, y)), {0, 0, 0, 1}}};
}

}  // namespace

void LitTriangles::requireRoom(std::size_t vertexCount) const {
    if (m_vertices.size() + vertexCount > 3 * kMostTriangles)
        throw std::length_error("there are more than " + std::to_string(kMostTriangles) + " triangles to draw");
}

void LitTriangles::add(const io::ModelInstance& instance) {
    const io::Model& model = *instance.model;
    std::size_t vertexCount = 0;
    for (const io::Part& part : model.parts) vertexCount += model.meshes[part.mesh].indices.size();
    requireRoom(vertexCount);

    const Mat4 placement = Mat4::translation(-m_anchor) * instance.transform;
    for (std::size_t i = 0; i < model.parts.size(); ++i)
        addPart(model.meshes[model.parts[i].mesh], instance.pose[i], placement * instance.pose[i].transform);
}

void LitTriangles::addPart(const io::Mesh& mesh, const io::PartPose& pose, const Mat4& transform) {
    const io::PosedVertices posed =
        mesh.isDeformable() ? io::poseVertices(mesh, pose) : io::PosedVertices{mesh.positions, mesh.normals};
    const Mat4 normalTransform = normalTransformOf(transform);
    std::vector<offscreen::SolidVertex> vertices(posed.positions.size());
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = {transform.transformPoint(posed.positions[i]),
                       lit(mesh.color.xyz(), normalize(normalTransform.transformDirection(posed.normals[i])))};
    for (const std::uint32_t index : mesh.indices) m_vertices.push_back(vertices[index]);
}

void LitTriangles::add(const AABB& box, Vec3 color) {
    using offscreen::kBoxTriangleIndices;
    requireRoom(kBoxTriangleIndices.size());
    const std::array corners = box.translated(-m_anchor).corners();
    for (std::size_t face = 0; face < 6; ++face) {
        Vec3 normal;
        normal[int(face / 2)] = face % 2 == 0 ? -1 : 1;
        const Vec3 shade = lit(color, normal);
        for (const std::uint32_t corner : std::span(kBoxTriangleIndices).subspan(6 * face, 6))
            m_vertices.push_back({corners[corner], shade});
    }
}

bool isFillable(const io::Scene& scene, const BoxCollider& collider) {
    if (collider.isTrigger) return false;
    if (collider.userData >= scene.colliders.size()) return true;
    return !scene.colliders[collider.userData].instance && !(scene.camera && scene.camera->body == collider.userData);
}

}  // namespace boxwood::app

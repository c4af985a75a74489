#pragma once

#include "render/offscreen/solids.hpp"

#include <boxwood/io/scene.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace boxwood::app {

/// Opaque triangles under a light that is fixed in the world, so that they need no work when the camera moves.
class LitTriangles {
public:
    /// Every placed copy of a mesh is written out, at 72 bytes a triangle. More than this are not drawn.
    static constexpr std::size_t kMostTriangles = 10'000'000;

    /// Positions are kept relative to `anchor`, which should be near the eye.
    explicit LitTriangles(Vec3 anchor) : m_anchor(anchor) {}

    /// These two throw `std::length_error`, and add nothing, rather than pass `kMostTriangles`.
    void add(const io::ModelInstance& instance);
    void add(const AABB& box, Vec3 color);

    Vec3 anchor() const { return m_anchor; }
    std::span<const offscreen::SolidVertex> vertices() const { return m_vertices; }

private:
    void requireRoom(std::size_t vertexCount) const;
    void addPart(const io::Mesh& mesh, const io::PartPose& pose, const Mat4& transform);

    Vec3 m_anchor;
    std::vector<offscreen::SolidVertex> m_vertices;
};

/// Whether `Look::solid` fills the collider in: it is no trigger, has no mesh and is not round the eye.
bool isFillable(const io::Scene& scene, const BoxCollider& collider);

inline constexpr Vec3 kFillColor{0.05f, 0.075f, 0.13f};

}  // namespace boxwood::app

// What touches a box, a sphere, a frustum or a point, and what is nearest to a point.
#include "world/leaf_filter.hpp"
#include "world/sort_ids.hpp"

#include <algorithm>
#include <limits>

namespace boxwood {

using namespace detail;

namespace {

Fault faultOfRegion(Vec3 point) {
    return isFinite(point) ? nullptr : "the point has a NaN or an infinity";
}

Fault faultOfRegion(const AABB& box) {
    return faultOfBox(box, kLargestFloat);
}

Fault faultOfRegion(const Sphere& sphere) {
    if (!isFinite(sphere.center) || !std::isfinite(sphere.radius)) return "the sphere has a NaN or an infinity";
    return sphere.radius < 0 ? "the sphere's radius is negative" : nullptr;
}

Fault faultOfRegion(const Frustum& frustum) {
    return frustum.isValid() ? nullptr : "the frustum's matrix has a NaN or an infinity";
}

bool walkRegion(const Kernels& kernels, const Forest& forest, Vec3 point, LeafVisitor visit) {
    return kernels.walkBox(forest, {point, point}, visit);
}

bool walkRegion(const Kernels& kernels, const Forest& forest, const AABB& box, LeafVisitor visit) {
    return kernels.walkBox(forest, box, visit);
}

bool walkRegion(const Kernels& kernels, const Forest& forest, const Sphere& sphere, LeafVisitor visit) {
    return kernels.walkSphere(forest, sphere, visit);
}

bool walkRegion(const Kernels& kernels, const Forest& forest, const Frustum& frustum, LeafVisitor visit) {
    return kernels.walkFrustum(forest, frustum, visit);
}

void visitTerrains(const TerrainList& terrains, const AABB& box, const Filter& filter, Visitor visit) {
    const auto all = [](const AABB&) { return true; };
    terrains.visitTouched(box, all, filter, visit);
}

void visitTerrains(const TerrainList& terrains, Vec3 point, const Filter& filter, Visitor visit) {
    visitTerrains(terrains, AABB{point, point}, filter, visit);
}

void visitTerrains(const TerrainList& terrains, const Sphere& sphere, const Filter& filter, Visitor visit) {
    const AABB bounds = AABB{sphere.center, sphere.center}.expanded(sphere.radius * (1 + 0x1p-20f));
    const auto isTouched = [&](const AABB& box) { return sphere.intersects(box); };
    terrains.visitTouched(bounds, isTouched, filter, visit);
}

/// A game culls its terrain by chunks, so a frustum leaves terrain out.
void visitTerrains(const TerrainList&, const Frustum&, const Filter&, Visitor) {}

template <class Region, class Visit>
void visitRegion(const WorldState& state, const Region& region, const Filter& filter, Visit visit) {
    if (!state.faults.accepts("query", faultOfRegion(region))) return;
    const LeafFilter leaves(state, filter);
    const auto take = [&](Leaf leaf) { return !leaves.passes(leaf) || visit(state.colliders.idOf(leaf.slot())); };
    const bool goesOn = walkRegion(state.broadPhase.kernels(), state.broadPhase.forest(filter.layerMask), region, take);
    if (!state.terrains.entries.empty() && goesOn) visitTerrains(state.terrains, region, filter, visit);
}

template <class Region>
void listRegion(const WorldState& state, const Region& region, const Filter& filter, std::vector<ColliderId>& found) {
    found.clear();
    visitRegion(state, region, filter, [&](ColliderId id) {
        found.push_back(id);
        return true;
    });
    // Terrains come last, and in order.
    std::size_t colliders = found.size();
    while (colliders != 0 && isTerrain(found[colliders - 1])) --colliders;
    sortIds({found.data(), colliders}, state.colliders);
}

}  // namespace

void World::query(const AABB& box, std::vector<ColliderId>& found, const Filter& filter) const {
    listRegion(*m_state, box, filter, found);
}

void World::query(const Sphere& sphere, std::vector<ColliderId>& found, const Filter& filter) const {
    listRegion(*m_state, sphere, filter, found);
}

void World::query(const Frustum& frustum, std::vector<ColliderId>& found, const Filter& filter) const {
    listRegion(*m_state, frustum, filter, found);
}

void World::query(Vec3 point, std::vector<ColliderId>& found, const Filter& filter) const {
    listRegion(*m_state, point, filter, found);
}

void World::query(const AABB& box, Visitor visit, const Filter& filter) const {
    visitRegion(*m_state, box, filter, visit);
}

void World::query(const Sphere& sphere, Visitor visit, const Filter& filter) const {
    visitRegion(*m_state, sphere, filter, visit);
}

void World::query(const Frustum& frustum, Visitor visit, const Filter& filter) const {
    visitRegion(*m_state, frustum, filter, visit);
}

void World::query(Vec3 point, Visitor visit, const Filter& filter) const {
    visitRegion(*m_state, point, filter, visit);
}

void World::nearest(Vec3 point, std::size_t count, std::vector<Neighbor>& found, const Filter& filter) const {
    const WorldState& state = *m_state;
    found.clear();
    if (!state.faults.accepts("nearest", faultOfRegion(point)) || count == 0) return;

    // `found` is a heap with the farthest on top. Once it is full, nothing beyond that one is looked at.
    const auto isCloser = [](const Neighbor& a, const Neighbor& b) {
        return a.distance < b.distance || (a.distance == b.distance && a.collider < b.collider);
    };
    float farthest = std::numeric_limits<float>::infinity();
    const LeafFilter leaves(state, filter);
    const auto consider = [&](Leaf leaf) {
        if (!leaves.passes(leaf)) return true;
        const Neighbor neighbor{state.colliders.idOf(leaf.slot()), leaf.box().distance(point)};
        if (found.size() == count) {
            if (!isCloser(neighbor, found.front())) return true;
            std::pop_heap(found.begin(), found.end(), isCloser);
            found.pop_back();
        }
        found.push_back(neighbor);
        std::push_heap(found.begin(), found.end(), isCloser);
        if (found.size() == count) farthest = found.front().distance;
        return true;
    };
    state.broadPhase.kernels().walkNear(state.broadPhase.forest(filter.layerMask), point, farthest, consider);
    std::sort_heap(found.begin(), found.end(), isCloser);
}

}  // namespace boxwood

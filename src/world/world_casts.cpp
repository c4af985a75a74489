// Rays and sweeps. The trees offer every box that a cast may hit, and the geometry's exact test decides.
#include "broadphase/support/sort.hpp"
#include "world/leaf_filter.hpp"

#include <algorithm>
#include <tuple>

namespace boxwood {

using namespace detail;

namespace {

// The two kinds of cast differ only in these.

Sweep pathOf(const Ray& ray) {
    return {{ray.from, ray.from}, ray.by};
}

const Sweep& pathOf(const Sweep& sweep) {
    return sweep;
}

std::optional<BoxHit> hitOn(const AABB& target, const Ray& ray) {
    return raycast(target, ray.from, ray.by);
}

std::optional<BoxHit> hitOn(const AABB& target, const Sweep& cast) {
    return sweep(target, cast.box, cast.by);
}

Fault faultOfCast(const Ray& ray) {
    if (isWithin(ray.from, kMaxCastCoordinate) && isWithin(ray.by, kMaxCastCoordinate)) return nullptr;
    if (hasNaN(ray.from) || hasNaN(ray.by)) return "the ray has a NaN";
    return "the ray is infinite or reaches beyond 1e30";
}

Fault faultOfCast(const Sweep& sweep) {
    if (hasNaN(sweep.by)) return "the move has a NaN";
    if (!isWithin(sweep.by, kMaxCastCoordinate)) return "the move is infinite or longer than 1e30";
    return faultOfBox(sweep.box, kMaxCastCoordinate);
}

Hit named(ColliderId id, const BoxHit& hit, Cell cell = {}) {
    return {id, hit.fraction, hit.point, hit.normal, hit.startedInside, cell};
}

/// Calls `take(hit)` for each hit up to `fraction`, which it may lower, until it returns false.
template <class Cast, class Take>
void forEachHit(const WorldState& state, const Cast& cast, const Filter& filter, const float& fraction, Take take) {
    const LeafFilter leaves(state, filter);
    const auto visit = [&](Leaf leaf) {
        if (!leaves.passes(leaf)) return true;
        const std::optional<BoxHit> hit = hitOn(leaf.box(), cast);
        return !hit || take(named(state.colliders.idOf(leaf.slot()), *hit));
    };
    const Forest forest = state.broadPhase.forest(filter.layerMask);
    const bool goesOn = state.broadPhase.kernels().walkSweep(forest, pathOf(cast), fraction, visit);
    if (state.terrains.entries.empty() || !goesOn) return;
    state.terrains.visitAlong(pathOf(cast), fraction, filter, [&](ColliderId id, const TerrainBox& part) {
        const std::optional<BoxHit> hit = hitOn(part.box, cast);
        return !hit || take(named(id, *hit, part.cell));
    });
}

bool isNearer(const Hit& a, const Hit& b) {
    if (a.fraction != b.fraction) return a.fraction < b.fraction;
    if (a.collider != b.collider) return a.collider < b.collider;
    const auto withinTerrain = [](const Hit& h) {
        return std::tie(h.cell, h.normal.x, h.normal.y, h.normal.z, h.point.x, h.point.y, h.point.z);
    };
    return withinTerrain(a) < withinTerrain(b);
}

template <class Cast>
std::optional<Hit> nearestHit(const WorldState& state, const Cast& cast, const Filter& filter) {
    std::optional<Hit> nearest;
    float fraction = 1;
    forEachHit(state, cast, filter, fraction, [&](const Hit& hit) {
        if (!nearest || isNearer(hit, *nearest)) {
            nearest = hit;
            fraction = hit.fraction;
        }
        return true;
    });
    return nearest;
}

template <class Cast>
std::optional<Hit> castNearest(const WorldState& state, const char* call, const Cast& cast, const Filter& filter) {
    if (!state.faults.accepts(call, faultOfCast(cast))) return {};
    return nearestHit(state, cast, filter);
}

template <class Cast>
bool castAny(const WorldState& state, const char* call, const Cast& cast, const Filter& filter) {
    if (!state.faults.accepts(call, faultOfCast(cast))) return false;
    bool isHit = false;
    forEachHit(state, cast, filter, 1, [&](const Hit&) {
        isHit = true;
        return false;
    });
    return isHit;
}

template <class Cast>
void castAll(const WorldState& state, const char* call, const Cast& cast, std::vector<Hit>& hits,
             const Filter& filter) {
    hits.clear();
    if (!state.faults.accepts(call, faultOfCast(cast))) return;
    forEachHit(state, cast, filter, 1, [&](const Hit& hit) {
        hits.push_back(hit);
        return true;
    });
    sortAll(hits, isNearer);
}

template <class Cast>
bool castBatch(const WorldState& state, const char* call, std::span<const Cast> casts,
               std::span<std::optional<Hit>> hits, const Filter& filter) {
    if (!state.faults.acceptsLengths(call, casts.size(), hits.size()) ||
        !state.faults.acceptsAll(call, casts.size(), [&](std::size_t i) { return faultOfCast(casts[i]); })) {
        std::fill(hits.begin(), hits.end(), std::nullopt);
        return false;
    }
    // Casts differ widely in cost, so the threads take them in short runs as they get free.
    constexpr std::size_t kStepsPerCast = 32, kRun = 32;
    std::atomic<std::size_t> next = 0;
    state.workers.split(casts.size() * kStepsPerCast, [&](Share) {
        for (std::size_t first; (first = next.fetch_add(kRun, std::memory_order_relaxed)) < casts.size();)
            for (std::size_t i = first; i < std::min(first + kRun, casts.size()); ++i)
                hits[i] = nearestHit(state, casts[i], filter);
    });
    return true;
}

}  // namespace

std::optional<Hit> World::raycast(Vec3 from, Vec3 by, const Filter& filter) const {
    return castNearest(*m_state, "raycast", Ray{from, by}, filter);
}

bool World::raycastAny(Vec3 from, Vec3 by, const Filter& filter) const {
    return castAny(*m_state, "raycastAny", Ray{from, by}, filter);
}

void World::raycastAll(Vec3 from, Vec3 by, std::vector<Hit>& hits, const Filter& filter) const {
    castAll(*m_state, "raycastAll", Ray{from, by}, hits, filter);
}

bool World::raycastBatch(std::span<const Ray> rays, std::span<std::optional<Hit>> hits, const Filter& filter) const {
    return castBatch(*m_state, "raycastBatch", rays, hits, filter);
}

std::optional<Hit> World::sweep(const AABB& box, Vec3 by, const Filter& filter) const {
    return castNearest(*m_state, "sweep", Sweep{box, by}, filter);
}

bool World::sweepAny(const AABB& box, Vec3 by, const Filter& filter) const {
    return castAny(*m_state, "sweepAny", Sweep{box, by}, filter);
}

void World::sweepAll(const AABB& box, Vec3 by, std::vector<Hit>& hits, const Filter& filter) const {
    castAll(*m_state, "sweepAll", Sweep{box, by}, hits, filter);
}

bool World::sweepBatch(std::span<const Sweep> sweeps, std::span<std::optional<Hit>> hits, const Filter& filter) const {
    return castBatch(*m_state, "sweepBatch", sweeps, hits, filter);
}

}  // namespace boxwood

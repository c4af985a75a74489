#include "motion/surroundings.hpp"

namespace boxwood::detail {

bool wouldPair(const WorldState& world, Slot a, Slot b) {
    const Proxies& proxies = world.broadPhase.proxies();
    const Proxy &first = proxies.now[a], &second = proxies.now[b];
    return a != b && (first.layers & second.meets) != 0 && (second.layers & first.meets) != 0 &&
           !(proxies.has(a, kStatic) && proxies.has(b, kStatic));
}

Surroundings::Surroundings(const WorldState& world, const Mover& mover, bool dropThrough,
                           std::vector<Obstacle>& storage)
    : m_world(world),
      m_slot(ColliderTable::slotOf(mover.id)),
      m_size(mover.size),
      m_reach(longestOf(mover.size) > 0 ? 2 * longestOf(mover.size) : 1),
      m_dropThrough(dropThrough),
      m_found(storage) {
    const MotionState* motion = findMotion(world);
    if (motion && !motion->oneWays.empty()) m_oneWays = &motion->oneWays;
}

std::optional<Obstacle> Surroundings::obstacleAt(Slot slot) const {
    if (!wouldPair(m_world, m_slot, slot)) return {};
    const Proxies& proxies = m_world.broadPhase.proxies();
    Obstacle obstacle(proxies.now[slot].box, m_size, m_world.colliders.idOf(slot));
    obstacle.isTrigger = proxies.has(slot, kTrigger);
    if (const OneWay* oneWay = m_oneWays && !obstacle.isTrigger ? m_oneWays->find(obstacle.id) : nullptr) {
        if (m_dropThrough) return {};
        obstacle.onlyFace = oneWay->face;
    }
    return obstacle;
}

std::optional<Obstacle> Surroundings::find(ColliderId id) const {
    return m_world.colliders.contains(id) ? obstacleAt(ColliderTable::slotOf(id)) : std::nullopt;
}

template <class WalkForest, class WalkTerrain, class Visit>
void Surroundings::search(WalkForest walkForest, WalkTerrain walkTerrain, Visit visit) const {
    const Proxy& self = m_world.broadPhase.proxies().now[m_slot];
    const auto takeLeaf = [&](Leaf leaf) {
        if (const std::optional<Obstacle> obstacle = obstacleAt(leaf.slot())) visit(*obstacle);
        return true;
    };
    walkForest(m_world.broadPhase.forest(self.meets), takeLeaf);

    if (m_world.broadPhase.proxies().has(m_slot, kStatic)) return;
    for (const TerrainEntry& entry : m_world.terrains.entries) {
        const std::uint32_t layers = entry.layers & self.meets;
        if (layers == 0 || (entry.meets & self.layers) == 0) continue;
        walkTerrain(*entry.terrain, [&](const TerrainBox& part) {
            if ((part.layerMask & layers) != 0) visit(Obstacle(part.box, m_size, entry.id, part.cell));
            return true;
        });
    }
}

AABB Surroundings::regionOf(const Vec3d& low, const Vec3d& high, const Vec3d& margin) const {
    Vec3d room;
    for (std::size_t k = 0; k < 3; ++k)
        room[k] = margin[k] + std::max(std::abs(low[k]), std::abs(high[k])) * 0x1p-21 + m_size[k] * 0x1p-15;
    return {narrowed(low - room), narrowed(high + m_size + room)};
}

std::span<const Obstacle> Surroundings::between(const Vec3d& a, const Vec3d& b) {
    Vec3d low, high;
    bool isKnown = true;
    for (std::size_t k = 0; k < 3; ++k) {
        low[k] = std::min(a[k], b[k]);
        high[k] = std::max(a[k], b[k]);
        isKnown = isKnown && m_low[k] <= low[k] && high[k] <= m_high[k];
    }
    if (isKnown) return m_found;

    // A little to spare, so that settling on a seam asks the world nothing new.
    m_low = low - m_size * 0x1p-10;
    m_high = high + m_size * 0x1p-10;
    m_found.clear();
    const AABB region = regionOf(m_low, m_high, {});
    search(
        [&](const Forest& forest, LeafVisitor visit) { m_world.broadPhase.kernels().walkBox(forest, region, visit); },
        [&](const Terrain& terrain, TerrainVisitor visit) { terrain.visitBoxes(region, visit); },
        [&](const Obstacle& obstacle) { m_found.push_back(obstacle); });
    return m_found;
}

/// The way is searched in stretches that double in length. So the cost follows the distance to the first impact, and
/// the margin that covers each stretch's rounding to floats stays small near the start.
void Surroundings::alongFar(const Vec3d& from, const Vec3d& by, const double& until, ObstacleVisitor visit) const {
    const float whole = 1;
    double begin = 0, end = std::max(m_reach / longestOf(by), 0x1p-64);
    while (begin < 1 && begin <= until) {
        const Vec3d start = from + by * begin, stretch = by * (end - begin);
        Vec3d margin;
        for (std::size_t k = 0; k < 3; ++k) margin[k] = std::abs(stretch[k]) * 0x1p-22 + std::abs(from[k]) * 0x1p-50;
        const Sweep path{regionOf(start, start, margin), narrowed(stretch)};
        search([&](const Forest& forest,
                   LeafVisitor take) { m_world.broadPhase.kernels().walkSweep(forest, path, whole, take); },
               [&](const Terrain& terrain, TerrainVisitor take) { terrain.visitAlong(path, whole, take); }, visit);
        begin = std::exchange(end, std::min(2 * end, 1.0));
    }
}

}  // namespace boxwood::detail
